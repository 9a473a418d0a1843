"""What a player should know about right now. Notices are read from the database, so none is ever lost."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias
from uuid import UUID

from django.db.models import F

from games.engine import Mode
from games.models import Seat, Ticket
from games.storage import store


@dataclass(frozen=True, slots=True)
class YourTurn:
    """It is your turn in a game."""

    game: UUID
    version: int
    deadline: datetime | None


@dataclass(frozen=True, slots=True)
class MatchFound:
    """Quick match has seated you."""

    game: UUID


@dataclass(frozen=True, slots=True)
class BotsOffered:
    """You have waited long enough in the queue to start with bots instead."""

    mode: Mode


@dataclass(frozen=True, slots=True)
class RematchInvited:
    """A seat is kept for you in `game`."""

    game: UUID
    rematch_of: UUID


Notice: TypeAlias = YourTurn | MatchFound | BotsOffered | RematchInvited


def of(player_id: UUID) -> list[Notice]:
    notices: list[Notice] = []
    for ticket in Ticket.objects.filter(player=player_id).values(
        "mode", "bots_offered", "game", "game__status"
    ):
        if ticket["game__status"] == "active":
            notices.append(MatchFound(ticket["game"]))
        elif ticket["game"] is None and ticket["bots_offered"]:
            notices.append(BotsOffered(ticket["mode"]))
    invitations = Seat.objects.filter(invited=player_id, status="waiting").order_by("created_at")
    notices += [
        RematchInvited(new, old) for new, old in invitations.values_list("game", "game__rematch_of") if old
    ]
    on_turn = Seat.objects.filter(player=player_id, status="active", game__turn=F("number")).order_by(
        "created_at"
    )
    for stored in store.load_many(list(on_turn.values_list("game", flat=True))):
        table = stored.table
        if table.turn and not table.turn.forced_at and (table.lone or table.seats[table.turn.seat].present):
            notices.append(YourTurn(table.id, table.turn_version, table.turn.deadline))
    return notices
