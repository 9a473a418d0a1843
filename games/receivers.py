"""What a change to an account means for games."""

from typing import Any
from uuid import UUID

from django.db.models import F
from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.competitions import challenges, challenges_secrecy, clubs, entering
from games.live import friend_list, wakeups
from games.models import Attempt, Entrant, Game, PushSubscription, SavedRules, SeasonResult
from games.records import counting, exporting
from games.services import friends, parties, reports, seats, tables
from games.signals import blocked, game_inherited, sharing
from games.storage import log


@receiver(signals.access_changed)
def recheck_streams(player_id: UUID, **kwargs: Any) -> None:
    wakeups.revoke(player_id)


@receiver(signals.suspended)
def withdraw(player: Player, **kwargs: Any) -> None:
    _take_out(player.pk, for_good=False)


@receiver(signals.reinstated)
def restore_requests(player: Player, **kwargs: Any) -> None:
    friends.tell_those_asked_by(player.pk)


@receiver(signals.deleting)
def forget(player: Player, **kwargs: Any) -> None:
    _take_out(player.pk, for_good=True)
    clubs.hand_over(player.pk)
    tables.erase_names(player.pk)
    counting.forget_partner(player.pk)
    reports.keep_evidence_against(player)
    log.erase_chat(player.pk)


def _take_out(player_id: UUID, *, for_good: bool) -> None:
    parties.withdraw(player_id)
    seats.withdraw(player_id=player_id, for_good=for_good)
    entering.withdraw_everywhere(player_id)
    friends.tell_those_asked_by(player_id)


@receiver(blocked)
def separate_partners(blocker_id: UUID, blocked_id: UUID, **kwargs: Any) -> None:
    entering.separate(blocker_id, blocked_id)


@receiver(game_inherited)
def inherit_challenge(game_id: UUID, player_id: UUID, **kwargs: Any) -> None:
    challenges.inherit(game_id, player_id)


@receiver(sharing)
def keep_challenge_secret(game_id: UUID, **kwargs: Any) -> None:
    challenges_secrecy.require_shareable(game_id)


@receiver(signals.exporting)
def export(player: Player, **kwargs: Any) -> dict[str, Any]:
    lines = log.chat_of(player.pk).order_by("at")
    return exporting.of_player(player.pk) | {
        "chat": [{"game": line.game_id, "at": line.at, "text": line.data["text"]} for line in lines],
        "friends": friend_list.of(player.pk),
        "saved_rules": list(SavedRules.objects.filter(player=player).values("name", "mode", "rules")),
        "table_names": list(Game.objects.filter(named_by=player.pk).values("name", game=F("pk"))),
        "push_subscriptions": list(PushSubscription.objects.filter(player=player).values("kind", "address")),
        "clubs": list(player.memberships.values("club", "role", "since", name=F("club__name"))),
        "club_results": list(SeasonResult.objects.filter(player=player).values("game", "points", "margin")),
        "tournaments": list(Entrant.objects.filter(player=player).values("tournament", "attendance")),
        "challenges": list(
            Attempt.objects.filter(player=player).values("id", "kind", "day", "challenger", "status", "score")
        ),
        "avoided": list(player.avoidances.values("other", "kind")),
        "reports_made": list(
            player.reports_made.values("game", "accused", "reason", "comment", "created_at")
        ),
    }
