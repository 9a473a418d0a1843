"""Writing a change to a table: its entries, and the rows that follow from them."""

from collections.abc import Sequence
from itertools import batched
from uuid import UUID

from django.db import connections, transaction

from accounts import tokens
from games.models import Game, Seat
from games.storage import log, projections, store
from games.storage.stored import StoredGame
from games.table.events import Entry
from games.table.state import OPEN, Table
from spades_api.core import clock

_UPDATE = """
    UPDATE games_game SET version = %s, snapshot = %s, turn = %s, due_at = %s WHERE id = %s AND version = %s
"""
_AS_SEEN = f" AND snapshot = %s AND name = %s AND {store.CAST} = %s AND {tokens.IS_FRESH}"
_GAME = "WITH game AS (SELECT id FROM games_game WHERE id = %s) "
_BATCH = 1000
"""An imported game has more values than one statement can take."""


class Overtaken(Exception):
    """What a change was decided on no longer stands, so nothing was written."""


def insert(table: Table, entries: Sequence[Entry]) -> None:
    """A new game, with its whole log so far. Like `write`, it needs a transaction."""
    Game.objects.create(pk=table.id, **projections.game_columns(table))
    _write_rest(table, entries, seats=True)


@transaction.atomic
def write_off(game_id: UUID) -> bool:
    """Close a damaged game in its rows alone, so that it is due no more and takes up nobody's room."""
    games = Game.objects.filter(pk=game_id, status__in=OPEN)
    if closed := games.update(status="abandoned", ended_at=clock.now(), turn=None, due_at=None):
        Seat.objects.filter(game=game_id).update(status="abandoned")
    return bool(closed)


def write_move(before: StoredGame, table: Table, entries: Sequence[Entry], token: str = "") -> StoredGame:
    """Within a round, nothing changes but a few columns of the game, which come first, and the log.

    A `token`'s digest is given when neither it nor `before` has just been read. The write then checks both.
    """
    database = connections["default"]
    version, snapshot, turn, due_at = projections.turn_columns(table).values()
    due_at = database.ops.adapt_datetimefield_value(due_at)
    update, values = _UPDATE, [version, snapshot, turn, due_at, table.id.hex, before.table.version]
    if token:
        assert before.seen
        update += _AS_SEEN
        values += [before.seen.snapshot, before.name, before.seen.cast, *tokens.freshness_of(token)]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # Joined, the two are a transaction of their own: one round trip in place of four.
            append, events = log.appending(entries)
            cursor.execute(f"/* hot */ WITH game AS ({update} RETURNING id) {append}", values + events)
            _require_written(cursor.rowcount)
        else:
            with transaction.atomic():
                cursor.execute(update, values)
                _require_written(cursor.rowcount)
                _append(table.id, entries)
    return store.moved_on(before, table, snapshot)


def write(table: Table, entries: Sequence[Entry], *, seats: bool) -> None:
    """Any change. It is `Overtaken` if another has been written since the table was loaded."""
    game = Game.objects.filter(pk=table.id, version=entries[0].sequence - 1)
    _require_written(game.update(**projections.game_columns(table)))
    _write_rest(table, entries, seats=seats)


def _require_written(rows: int) -> None:
    if not rows:
        raise Overtaken


def _write_rest(table: Table, entries: Sequence[Entry], *, seats: bool) -> None:
    _append(table.id, entries)
    projections.write_rounds(table, entries)
    if seats:
        projections.write_seats(table)


def _append(game_id: UUID, entries: Sequence[Entry]) -> None:
    with connections["default"].cursor() as cursor:
        for batch in batched(entries, _BATCH, strict=False):
            append, events = log.appending(batch)
            cursor.execute(_GAME + append, [game_id.hex, *events])
