"""Undo, and "try it again"."""

from datetime import datetime
from functools import partial
from uuid import UUID

from accounts import roster
from accounts.models import Player
from games import selectors
from games.services import commit, replays, tables
from games.storage import log, store
from games.storage.stored import StoredGame
from games.table import history, repeats, second_chances
from games.table.events import Event, Level
from games.table.state import Table
from spades_api.core.limits import Limit
from spades_api.core.reasons import LimitReason

PRACTICE_GAMES = Limit("practice games", 60, 3600, LimitReason.TOO_MANY_PRACTICE_GAMES)
"""Each copies a log."""


def undo(*, player: Player, game_id: UUID, version: int | None = None) -> StoredGame:
    """With the `version` that they saw, a repeat undoes no more, and a later decision is not taken back."""

    def decide(table: Table, now: datetime) -> list[Event]:
        selectors.require_open_to(table, player)
        read, read_round = partial(log.read, game_id), partial(log.read_round, game_id)
        return repeats.undo(table, player.pk, version, read, read_round)

    return commit.change(game_id, decide, by=player)


def practise(*, player: Player, game_id: UUID, sequence: int, level: Level | None = None) -> StoredGame:
    """A new game from one of a player's decisions, with the same deals. A `level` is for every other seat.

    Asking again gives the same game while it still stands at that decision.
    """
    table = replays.played_by(player, game_id).table
    tables.NEW_GAMES.spend(player.pk)
    PRACTICE_GAMES.spend(player.pk)
    played = log.read(game_id, only=history.NEEDS)
    practice = second_chances.practice(table, played, player.pk, sequence, level)
    with roster.acting(player):
        for stored in _open_practice_games(player):
            if practice.is_waiting_at(stored.table):
                return stored
        tables.require_room(player)
        return tables.open_table(
            rules=table.rules,
            setup=practice.setup,
            occupants=practice.occupants,
            secret=table.game.secret,
            first_events=practice.first_events,
        )


def _open_practice_games(player: Player) -> list[StoredGame]:
    seats = selectors.history(player, status="active").filter(game__origin="practice")
    return store.load_many(list(seats.values_list("game", flat=True)))
