"""Chat, and what a player can do about another."""

from uuid import UUID

from django.shortcuts import get_object_or_404

from accounts.models import Player
from accounts.throttles import Limit
from games import selectors
from games.engine import SPECTATOR, AgainstRules, WrongState
from games.models import Avoidance, Report
from games.models.conduct import AvoidanceKind, ReportReason
from games.services import tables
from games.store import Stored
from games.table import chat

CHAT = Limit("chat", 8, 20)
REPORTS = Limit("reports", 20, 3600)
AVOIDANCES = Limit("avoidances", 200, 24 * 3600)


def say(*, player: Player, game_id: UUID, text: str) -> Stored:
    CHAT.spend(player.pk)
    deaf = set(Avoidance.objects.filter(other=player).values_list("player", flat=True))
    return tables.act(
        player=player,
        game_id=game_id,
        action=lambda table, speaker: chat.say(
            table, speaker, text, [p for p in table.arrivals if p in deaf]
        ),
    )


def avoid(*, player: Player, other_id: UUID, kind: AvoidanceKind) -> None:
    if other_id == player.pk:
        raise AgainstRules("yourself", f"You cannot {kind} yourself.")
    AVOIDANCES.spend(player.pk)
    Avoidance.objects.get_or_create(player=player, other=get_object_or_404(Player, pk=other_id), kind=kind)


def stop_avoiding(*, player: Player, other_id: UUID, kind: AvoidanceKind) -> None:
    Avoidance.objects.filter(player=player, other=other_id, kind=kind).delete()


def report(*, player: Player, game_id: UUID, seat: int, reason: ReportReason, comment: str = "") -> None:
    """Tell the admins about the person in a seat. Reporting them again in that game replaces the report."""
    stored = selectors.visible(player, game_id)
    if stored.table.seat_of(player.pk) == SPECTATOR:
        raise WrongState("not_seated", "Only a game's players can report one another.")
    accused = stored.people.get(seat)
    if accused is None or accused.id == player.pk:
        raise AgainstRules("nobody_to_report", "No other person sits in that seat.")
    REPORTS.spend(player.pk)
    Report.objects.update_or_create(
        game_id=game_id,
        reporter=player,
        accused_id=accused.id,
        defaults={"reason": reason, "comment": comment, "resolved": False},
    )
