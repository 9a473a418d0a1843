"""The games that this process is watching, and the tokens that have moved in them, as it last saw them.

Any of it may be stale. It serves only to decide a move whose write checks it all, in one round trip.
"""

from uuid import UUID

from accounts.models import Player
from games.live.hub import hub
from games.storage import store
from games.storage.stored import StoredGame

MOST_TOKENS = 16
"""For each game."""


def keep(stored: StoredGame, player: Player, token: str) -> None:
    """After a move, for as long as the game has a watcher here."""
    if channel := hub.channels.get(stored.table.id):
        if len(channel.movers) > MOST_TOKENS:
            channel.movers.clear()
        channel.game, channel.movers[token] = stored, player


def forget(game_id: UUID, token: str) -> None:
    if channel := hub.channels.get(game_id):
        channel.movers.pop(token, None)


def holder(game_id: UUID, token: str) -> Player | None:
    channel = hub.channels.get(game_id)
    return channel.movers.get(token) if channel else None


def game(game_id: UUID) -> StoredGame | None:
    """With what has been heard of it since, unless some of that is missing."""
    if not (channel := hub.channels.get(game_id)) or not (kept := channel.game):
        return None
    stored = store.caught_up(kept, channel.remembered(kept.table.version))
    return stored if stored.table.version >= channel.version else None
