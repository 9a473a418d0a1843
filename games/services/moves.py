"""Moves, by people and by bots."""

from datetime import datetime
from uuid import UUID

from accounts.models import Player
from games import selectors
from games.engine import Move
from games.engine.events import MOVES, move_of
from games.services import commit
from games.storage import log
from games.storage.store import StoredGame
from games.table import history, turns
from games.table.events import Event, MovesUndone
from games.table.state import Table
from spades_api.core.errors import ErrorCode, Refusal


def make(*, player: Player, game_id: UUID, move: Move, version: int | None = None) -> StoredGame:
    """Commit a person's move. With the `version` that they saw, a repeat is safe and a stale move fails."""

    def decide(table: Table, now: datetime) -> list[Event]:
        selectors.require_open_to(table, player)
        if version is None or table.last_move <= version <= table.version:
            return turns.move(table, player.pk, move)
        if _followed(table, version) == (table.seat_of(player.pk), move):
            return []
        raise Refusal(ErrorCode.STALE_VERSION)

    return commit.change(game_id, decide, by=player)


def _followed(table: Table, version: int) -> tuple[int, Move] | None:
    """The seat and move that came next after a version, unless it has been undone."""
    for entry in log.read(table.id, after=version, only=MOVES, limit=3):
        if made := move_of(entry.event):
            undos = log.read(table.id, after=entry.sequence, only=[MovesUndone]) if table.undos else []
            return made[:2] if entry in history.standing([entry, *undos]) else None
    return None


def make_for_bot(*, game_id: UUID, version: int, move: Move) -> StoredGame:
    """Commit a bot's move, unless the turn that began at `version` is no longer a bot's to take."""
    return commit.change(game_id, lambda table, now: turns.bot_move(table, version, move, now))
