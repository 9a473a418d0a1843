"""Taking a decision back, and trying one again in a new game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from uuid import UUID

from games import engine
from games.engine import events as play
from games.table import events, history, seating
from games.table.events import Entry, Event
from games.table.state import Table
from spades_api.core.errors import ErrorCode, Refusal

MAX_UNDOS = 200
"""In one game. Each makes the round's log longer, and the next reads it."""


def undo_fault(table: Table) -> str | None:
    """Why the table's person cannot undo now, or None if they can."""
    if not table.allows_undo:
        return "Undo is for a person alone among bots, in an unrated game."
    if table.status != "active" or not table.undoable:
        return "You have made no decision in this round that can be taken back."
    return f"A game allows {MAX_UNDOS} undos." if table.undos >= MAX_UNDOS else None


def undo(table: Table, player: UUID, log_from: Callable[[int], Iterable[Entry]]) -> list[Event]:
    """Go back to a person's last decision. `log_from` gives the log from the first deal of a round."""
    seat = seating.require_seat(table, player)
    if fault := undo_fault(table):
        raise Refusal(ErrorCode.CANNOT_UNDO, fault)
    back_to = table.undoable[-1] - 1
    assert table.game.round
    earlier = [entry for entry in log_from(table.game.round.number) if entry.sequence <= back_to]
    then = engine.replay(table.game, history.play_in(earlier))
    assert then.round
    return [*seating.come_back(table, player), events.MovesUndone(seat, back_to, then.round)]


def play_before(table: Table, log: Sequence[Entry], seat: int, sequence: int) -> list[play.Event]:
    """The play up to one of a seat's decisions, as if bots had sat in the other seats."""
    if all(each.sequence != sequence for each in history.decisions(table.game, log, seat)):
        raise Refusal(ErrorCode.NO_SUCH_DECISION)
    return [
        replace(event, by="player" if event.seat == seat else "bot")
        if isinstance(event, play.MOVES)
        else event
        for event in history.play_in(entry for entry in log if entry.sequence < sequence)
    ]
