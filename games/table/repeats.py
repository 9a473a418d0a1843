"""Requests that name the version that their player saw, so that a repeat is safe and a stale one fails."""

from collections.abc import Callable, Iterable
from typing import Protocol
from uuid import UUID

from games.engine import Move
from games.engine.events import MOVES, move_of
from games.table import history, second_chances, turns
from games.table.events import Entry, Event, MovesUndone
from games.table.state import Table
from spades_api.core.errors import ErrorCode, Refusal


class Reader(Protocol):
    def __call__(self, *, after: int, only: Iterable[type], limit: int = ...) -> list[Entry]:
        """The first entries after a sequence whose events are of these classes."""


def move(table: Table, player: UUID, move: Move, version: int | None, read: Reader) -> list[Event]:
    if version is None or table.last_move <= version <= table.version:
        return turns.move(table, player, move)
    if _followed(table, version, read) == (table.seat_of(player), move):
        return []
    raise Refusal(ErrorCode.STALE_VERSION)


def _followed(table: Table, version: int, read: Reader) -> tuple[int, Move] | None:
    """The seat and move that came next after a version, unless it has been undone."""
    for entry in read(after=version, only=MOVES, limit=3):
        if made := move_of(entry.event):
            undos = read(after=entry.sequence, only=[MovesUndone]) if table.undos else []
            return made[:2] if entry in history.standing([entry, *undos]) else None
    return None


def undo(
    table: Table, player: UUID, version: int | None, read: Reader, log_from: Callable[[int], Iterable[Entry]]
) -> list[Event]:
    # Whoever may not undo at all is told that, whatever their version.
    if version is None or not table.allows_undo or player not in table.arrivals:
        return second_chances.undo(table, player, log_from)
    last_decision = max(table.undoable, default=0)
    if last_decision <= version <= table.version:
        match [entry.event for entry in read(after=version, only=[MovesUndone], limit=2)]:
            case []:
                return second_chances.undo(table, player, log_from)
            case [MovesUndone(back_to=back_to)] if back_to < version:  # this very undo, already made
                return []
    raise Refusal(ErrorCode.STALE_VERSION)
