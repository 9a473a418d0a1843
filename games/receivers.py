"""What a change to an account means for games."""

from typing import Any
from uuid import UUID

from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games import log
from games.live import wakeups
from games.models import Ticket
from games.services import tables


@receiver(signals.access_changed)
def recheck_streams(player_id: UUID, **kwargs: Any) -> None:
    wakeups.announce(revoked=player_id)


@receiver([signals.suspended, signals.deleting])
def withdraw(player: Player, **kwargs: Any) -> None:
    Ticket.objects.filter(player=player).delete()
    tables.withdraw(player_id=player.pk)


@receiver(signals.deleting)
def erase_chat(player: Player, **kwargs: Any) -> None:
    log.erase_chat(player.pk)


@receiver(signals.exporting)
def export_conduct(player: Player, **kwargs: Any) -> dict[str, Any]:
    lines = log.chat_of(player.pk).order_by("at")
    return {
        "chat": [{"game": line.game_id, "at": line.at, "text": line.data["text"]} for line in lines],
        "avoided": list(player.avoidances.values("other", "kind")),
        "reports_made": list(
            player.reports_made.values("game", "accused", "reason", "comment", "created_at")
        ),
    }
