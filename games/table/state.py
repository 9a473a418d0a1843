"""Where a table stands, and how each entry of the log changes that."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from typing import Any, Literal, TypeAlias
from uuid import UUID

from games import engine
from games.engine.events import Event as EngineEvent
from games.engine.events import RoundScored, move_of
from games.engine.state import with_item
from games.table import events
from games.table.events import Abandonment, Entry, Level, Setup

Status: TypeAlias = Literal["waiting", "active", "finished", "abandoned"]

OPEN: tuple[Status, ...] = ("waiting", "active")
DEFAULT_TURN_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Seat:
    player: UUID | None = None
    bot: Level | None = None
    invited: UUID | None = None
    away: bool = False
    timeouts: int = 0
    """In a row."""
    offers_resignation: bool = False
    resigned: bool = False
    excused: bool = False
    """Away through a suspension, even one that is over."""

    @property
    def open(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def present(self) -> bool:
        """Whether a person is playing this seat's cards."""
        return self.player is not None and not self.away and not self.resigned


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """Everything about a game, secrets included. Players are shown it through `visibility`."""

    id: UUID
    version: int
    setup: Setup
    invite_code: str
    game: engine.State
    seats: tuple[Seat, ...]
    created_at: datetime
    arrivals: tuple[UUID, ...] = ()
    """The seated players, longest seated first."""
    started: bool = False
    abandoned: Abandonment | None = None
    turn: events.TurnStarted | None = None
    turn_version: int = 0
    turn_at: datetime | None = None
    last_move: int = 0
    """The sequence of the latest move. A version from before it is stale."""
    ended_at: datetime | None = None
    turn_since: datetime | None = None
    """The `since` of the latest turn, which outlasts `turn` while the seat changes hands."""
    undos: int = 0
    undoable: tuple[int, ...] = field(default=(), compare=False)
    """The sequences of the round's decisions that can be taken back. Snapshots of 0.1.0 lack them."""

    @property
    def rules(self) -> engine.Rules:
        return self.game.rules

    @property
    def status(self) -> Status:
        if self.abandoned:
            return "abandoned"
        if self.game.ending:
            return "finished"
        return "active" if self.started else "waiting"

    @property
    def winner(self) -> int | None:
        return self.game.ending.winner if self.game.ending else None

    @property
    def host(self) -> UUID | None:
        return self.arrivals[0] if self.arrivals else None

    @property
    def lone(self) -> bool:
        """Whether it is one person among bots."""
        return sum([seat.bot is None for seat in self.seats]) == 1

    @property
    def allows_undo(self) -> bool:
        return self.lone and not self.setup.rated

    @property
    def contenders(self) -> list[int]:
        """The sides that can win: all but those whose every seat has been left or resigned."""
        return [
            side
            for side, numbers in enumerate(self.rules.sides)
            if any(
                self.seats[n].present or (self.seats[n].bot and not self.seats[n].resigned) for n in numbers
            )
        ]

    @property
    def turn_seconds(self) -> int | None:
        if self.setup.turn_seconds == "auto":
            return None if self.lone else DEFAULT_TURN_SECONDS
        return self.setup.turn_seconds

    @property
    def hints(self) -> bool:
        return not self.setup.rated and (self.lone if self.setup.hints == "auto" else self.setup.hints)

    def seat_of(self, player: UUID) -> int:
        """A player's seat, or `SPECTATOR`."""
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        return engine.SPECTATOR

    def opponents_of(self, seat: int) -> list[UUID]:
        """The people on the other sides."""
        ours = self.rules.sides[self.rules.side_of(seat)]
        return [other.player for n, other in enumerate(self.seats) if other.player and n not in ours]

    def is_open_to(self, player: UUID) -> bool:
        """Whether a player may look at this table at all."""
        return self.setup.public or any(player in (seat.player, seat.invited) for seat in self.seats)


def opened(game_id: UUID, first: Entry) -> Table:
    """A table after the first entry of its log."""
    created = first.event
    assert isinstance(created, events.GameCreated)
    return Table(
        id=game_id,
        version=first.sequence,
        setup=created.setup,
        invite_code=created.invite_code,
        game=engine.State.new(created.rules, created.secret),
        seats=tuple(Seat(invited=player) for player in created.invited or [None] * created.rules.players),
        created_at=first.at,
    )


def replay(game_id: UUID, log: Iterable[Entry]) -> Table:
    entries = iter(log)
    return reduce(evolve, entries, opened(game_id, next(entries)))


def evolve(table: Table, entry: Entry) -> Table:
    """The table after an entry. Like the engine's `evolve`, it judges nothing."""
    changes = _after_play(table, entry) if isinstance(entry.event, EngineEvent) else _after(table, entry)
    return replace(table, version=entry.sequence, **changes)


def _after_play(table: Table, entry: Entry) -> dict[str, Any]:
    assert isinstance(entry.event, EngineEvent)
    game = engine.evolve(table.game, entry.event)
    changes: dict[str, Any] = {"game": game, "turn": None, "ended_at": entry.at if game.ending else None}
    if move := move_of(entry.event):
        number, _, by = move
        changes["last_move"] = entry.sequence
        if by == "timeout":
            changes |= _seat(table, number, timeouts=table.seats[number].timeouts + 1)
        elif table.seats[number].timeouts:
            changes |= _seat(table, number, timeouts=0)
        if by == "player" and table.allows_undo and engine.legal(table.game, number).is_a_choice:
            changes["undoable"] = (*table.undoable, entry.sequence)
    elif isinstance(entry.event, RoundScored):
        changes["seats"] = tuple(replace(seat, offers_resignation=False) for seat in table.seats)
        changes["undoable"] = ()
    return changes


def _after(table: Table, entry: Entry) -> dict[str, Any]:
    match entry.event:
        case events.TurnStarted() as turn:
            return {
                "turn": turn,
                "turn_version": entry.sequence,
                "turn_at": entry.at,
                "turn_since": turn.since,
            }
        case events.SeatTaken(number, player, bot):
            arrivals = (
                (*table.arrivals, player) if player and player not in table.arrivals else table.arrivals
            )
            return _seat(table, number, player=player, bot=bot, invited=None) | {"arrivals": arrivals}
        case events.SeatVacated(number, player):
            moved = sum(seat.player == player for seat in table.seats) > 1
            arrivals = tuple(each for each in table.arrivals if moved or each != player)
            return _seat(table, number, player=None) | {"arrivals": arrivals}
        case events.MovesUndone(_, back_to, round):
            return {
                "game": replace(table.game, round=round),
                "turn": None,
                "last_move": entry.sequence,
                "undos": table.undos + 1,
                "undoable": tuple(sequence for sequence in table.undoable if sequence <= back_to),
            }
        case events.PracticeStarted():
            return {"undoable": ()}
        case events.GameStarted():
            return {"started": True}
        case events.SeatLeft(number, _, excused):
            return _seat(table, number, away=True, excused=excused) | _interrupt(table, number)
        case events.SeatReturned(number, timeouts):
            return _seat(table, number, away=False, excused=False, timeouts=timeouts) | _interrupt(
                table, number
            )
        case events.ResignationOffered(number):
            return _seat(table, number, offers_resignation=True)
        case events.SideResigned(side):
            numbers = table.rules.sides[side]
            seats = tuple(replace(s, resigned=True) if n in numbers else s for n, s in enumerate(table.seats))
            return {"seats": seats} | _interrupt(table, *numbers)
        case events.GameAbandoned(reason):
            game = table.game
            if game.round:
                game = replace(game, round=replace(game.round, over=True))
            return {"abandoned": reason, "game": game, "turn": None, "ended_at": entry.at}
    return {}


def _seat(table: Table, number: int, **changes: Any) -> dict[str, Any]:
    return {"seats": with_item(table.seats, number, replace(table.seats[number], **changes))}


def _interrupt(table: Table, *seats: int) -> dict[str, Any]:
    """A turn ends when its seat changes hands, so that a new one starts with the right mover and clock."""
    return {"turn": None} if table.turn and table.turn.seat in seats else {}
