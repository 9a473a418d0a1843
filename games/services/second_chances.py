"""Undo, and "try it again"."""

from datetime import datetime
from functools import partial
from uuid import UUID

from accounts import roster
from accounts.models import Player
from games import engine, selectors
from games.services import commit, replays, tables
from games.storage import log, store
from games.storage.store import StoredGame
from games.table import history, second_chances
from games.table.events import Event, GameStarted, Level, MovesUndone, PracticeStarted, Setup
from games.table.state import Table
from spades_api.core.errors import ErrorCode, Refusal
from spades_api.core.limits import Limit

PRACTICE_GAMES = Limit("practice games", 60, 3600, "You have started too many practice games.")
"""Each copies a log."""


def undo(*, player: Player, game_id: UUID, version: int | None = None) -> StoredGame:
    """With the `version` that they saw, a repeat undoes no more, and a later decision is not taken back."""

    def decide(table: Table, now: datetime) -> list[Event]:
        selectors.require_open_to(table, player)
        if version is not None and table.allows_undo and player.pk in table.arrivals:
            undos = [entry.event for entry in log.read(game_id, after=version, only=[MovesUndone], limit=2)]
            repeat = [isinstance(each, MovesUndone) and each.back_to < version for each in undos] == [True]
            if (undos and not repeat) or not max(table.undoable, default=0) <= version <= table.version:
                raise Refusal(ErrorCode.STALE_VERSION)
            if repeat:
                return []
        return second_chances.undo(table, player.pk, partial(log.read_round, game_id))

    return commit.change(game_id, decide, by=player)


def practise(*, player: Player, game_id: UUID, sequence: int, level: Level | None = None) -> StoredGame:
    """A new game from one of a player's decisions, with the same deals. A `level` is for every other seat.

    Asking again gives the same game while it still stands at that decision.
    """
    table = replays.played_by(player, game_id).table
    mine = table.seat_of(player.pk)
    tables.NEW_GAMES.spend(player.pk)
    PRACTICE_GAMES.spend(player.pk)
    opening = second_chances.play_before(table, log.read(game_id, only=history.NEEDS), mine, sequence)
    occupants: list[tables.Occupant] = [
        player.pk if number == mine else level or seat.bot or tables.DEFAULT_LEVEL
        for number, seat in enumerate(table.seats)
    ]
    start = engine.replay(engine.State.new(table.rules, table.game.secret), opening)
    with roster.acting(player):
        for stored in _open_practice_games(player):
            seated = [seat.player or seat.bot for seat in stored.table.seats]
            if (stored.table.setup.practice_of, stored.table.game, seated) == (game_id, start, occupants):
                return stored
        tables.require_room(player)
        return tables.open_table(
            rules=table.rules,
            setup=Setup(origin="practice", seeded=True, practice_of=game_id),
            occupants=occupants,
            secret=table.game.secret,
            opening=[GameStarted(), *opening, PracticeStarted()],
        )


def _open_practice_games(player: Player) -> list[StoredGame]:
    seats = selectors.history(player, status="active").filter(game__origin="practice")
    return store.load_many(list(seats.values_list("game", flat=True)))
