"""Moves, by people and by bots."""

from datetime import datetime
from functools import partial
from uuid import UUID

from accounts.models import Player
from games import selectors
from games.engine import Move
from games.services import commit
from games.storage import log
from games.storage.stored import StoredGame
from games.table import repeats, turns
from games.table.events import Event
from games.table.state import Table


def make(*, player: Player, game_id: UUID, move: Move, version: int | None = None) -> StoredGame:
    """Commit a person's move. With the `version` that they saw, a repeat is safe and a stale move fails."""
    return commit.change(game_id, partial(_decide, player, move, version), by=player)


def make_from_memory(
    *, player: Player, token: str, game_id: UUID, move: Move, version: int | None = None
) -> StoredGame | None:
    """The same, if `token` is still good and this process remembers the game rightly. Otherwise nothing."""
    return commit.move_from_memory(game_id, partial(_decide, player, move, version), token)


def _decide(player: Player, move: Move, version: int | None, table: Table, now: datetime) -> list[Event]:
    selectors.require_open_to(table, player)
    return repeats.move(table, player.pk, move, version, partial(log.read, table.id))


def make_for_bot(*, game_id: UUID, version: int, move: Move) -> StoredGame:
    """Commit a bot's move, unless the turn that began at `version` is no longer a bot's to take."""
    return commit.change(game_id, lambda table, now: turns.bot_move(table, version, move, now))
