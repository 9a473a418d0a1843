"""Taking a decision back, and trying one again in a new game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from games import engine
from games.engine import events as play
from games.table import events, history, seating
from games.table.events import Entry, Event, Level
from games.table.opening import Occupant, among_bots
from games.table.state import Table
from spades_api.core.errors import ErrorCode, Refusal
from spades_api.core.reasons import TableReason

MAX_UNDOS = 200
"""In one game. Each makes the round's log longer, and the next reads it."""


def undo_fault(table: Table) -> Refusal | None:
    """Why the table's person cannot undo now, or None if they can."""
    if table.setup.arranged:
        return Refusal(TableReason.UNDO_IN_ARRANGED_GAME)
    if not table.allows_undo:
        return Refusal(TableReason.UNDO_NOT_ALLOWED)
    if table.paused:
        return Refusal(TableReason.UNDO_WHILE_PAUSED)
    if table.status != "active" or not table.undoable:
        return Refusal(TableReason.NOTHING_TO_UNDO)
    return Refusal(TableReason.UNDOS_USED_UP, limit=MAX_UNDOS) if table.undos >= MAX_UNDOS else None


def undo(table: Table, player: UUID, log_from: Callable[[int], Iterable[Entry]]) -> list[Event]:
    """Go back to a person's last decision. `log_from` gives the log from the first deal of a round."""
    seat = seating.require_seat(table, player)
    if fault := undo_fault(table):
        raise fault
    back_to = table.undoable[-1] - 1
    assert table.game.round
    earlier = [entry for entry in log_from(table.game.round.number) if entry.sequence <= back_to]
    then = engine.replay(table.game, history.play_in(earlier))
    assert then.round
    return [*seating.come_back(table, player), events.MovesUndone(seat, back_to, then.round)]


@dataclass(frozen=True, slots=True)
class Practice:
    """What a practice game is opened with, beside the original's rules and secret."""

    setup: events.Setup
    occupants: list[Occupant]
    first_events: list[Event]
    start: engine.State
    """Where those events lead."""

    def is_waiting_at(self, table: Table) -> bool:
        """Whether a table is this game, still at its first decision. If so, asking again gives that table."""
        return (
            table.status == "active"
            and table.setup.practice_of == self.setup.practice_of
            and table.game == self.start
            and [seat.player or seat.bot for seat in table.seats] == self.occupants
        )


def practice(
    table: Table, log: Sequence[Entry], player: UUID, sequence: int, level: Level | None
) -> Practice:
    """A game from one of a player's decisions. The play up to it is copied as if the others had been bots."""
    seat = table.seat_of(player)
    decided = {each.sequence: each for each in history.decisions(table.game, log, seat)}
    if sequence not in decided:
        raise Refusal(ErrorCode.NO_SUCH_DECISION)
    copied = [
        replace(event, by="player" if event.seat == seat else "bot")
        if isinstance(event, play.MOVES)
        else event
        for event in history.play_in(entry for entry in log if entry.sequence < sequence)
    ]
    return Practice(
        setup=events.Setup(origin="practice", seeded=True, practice_of=table.id),
        occupants=among_bots(table, player, level),
        first_events=[events.GameStarted(), *copied, events.PracticeStarted()],
        start=decided[sequence].before,
    )
