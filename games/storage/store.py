"""Loading a table, and writing one."""

import contextlib
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import batched
from typing import Any
from uuid import UUID

import msgspec
from django.core.cache import cache
from django.db import connection, connections, transaction
from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from accounts import tokens
from accounts.models import Player
from games.models import Game, Rating, Result, Seat
from games.storage import codec, log, projections
from games.storage.damage import Damaged
from games.storage.stored import Person, Seen, StoredGame
from games.storage.verify import BrokenLog, verify
from games.table.events import Entry
from games.table.evolving import evolve
from games.table.outcomes import Results
from games.table.state import OPEN, Table
from spades_api.core import clock
from spades_api.core.errors import found

logger = logging.getLogger(__name__)

# By hand, like the log's: building these with the ORM would double the cost of a move.
_CAST = """(
    SELECT CAST({list_of}({row_of}(
        seat.number, player.id, player.name, player.is_bot, player.avatar, player.play_forced_cards,
        (SELECT rating FROM games_rating WHERE player_id = player.id AND mode = seat.mode),
        EXISTS (SELECT 1 FROM games_pushsubscription WHERE player_id = seat.player_id)
            OR EXISTS (SELECT 1 FROM accounts_service WHERE hears_turns)
    )) AS text)
    FROM games_seat seat JOIN accounts_player player ON player.id = COALESCE(seat.player_id, seat.invited_id)
    WHERE seat.game_id = games_game.id
)""".format_map(
    {"list_of": "json_agg", "row_of": "json_build_array"}
    if connection.vendor == "postgresql"
    else {"list_of": "json_group_array", "row_of": "json_array"}
)
"""The people at a game, as JSON: what can change with no new version."""
_read_cast = msgspec.json.Decoder(
    list[tuple[int, UUID, str, bool, str, bool, int | None, bool]], strict=False
).decode
_LOAD = f"/* hot */ SELECT snapshot, version, name, {_CAST} FROM games_game WHERE id = %s"
_ON_TURN = """/* hot */
    SELECT game.id, game.snapshot, game.version
    FROM games_seat seat JOIN games_game game ON game.id = seat.game_id AND game.turn = seat.number
    WHERE seat.player_id = %s AND seat.status = 'active'
    ORDER BY seat.created_at
"""
_UPDATE = """
    UPDATE games_game SET version = %s, snapshot = %s, turn = %s, due_at = %s WHERE id = %s AND version = %s
"""
_AS_SEEN = f" AND snapshot = %s AND name = %s AND {_CAST} = %s AND {tokens.IS_FRESH}"
_GAME = "WITH game AS (SELECT id FROM games_game WHERE id = %s) "
_BATCH = 1000
"""An imported game has more values than one statement can take."""


class Overtaken(Exception):
    """What a change was decided on no longer stands, so nothing was written."""


def person_of(player: Player) -> Person:
    return Person(player.pk, player.name, player.is_bot, player.avatar)


def load(game_id: UUID) -> StoredGame:
    with connections["default"].cursor() as cursor:
        cursor.execute(_LOAD, [game_id.hex])
        snapshot, version, table_name, cast = found(cursor.fetchone())
    named, ratings, playing_forced, followed = {}, {}, [], []
    for seat, pk, name, is_bot, avatar, plays_forced, rating, is_followed in _read_cast(cast or "[]"):
        named[seat], ratings[seat] = Person(pk, name, is_bot, avatar), rating
        if plays_forced:
            playing_forced.append(pk)
        if is_followed:
            followed.append(pk)
    table = _table(game_id, snapshot, version)
    results = {} if table.status in OPEN else results_of(game_id)
    return _stored(
        table,
        named,
        results,
        name=table_name,
        ratings=ratings,
        playing_forced=playing_forced,
        followed=followed,
        seen=Seen(snapshot, cast),
    )


def on_turn_of(player_id: UUID) -> list[Table]:
    """Oldest first, less any that is damaged. A stream of notices asks at each of its player's turns."""
    with connections["default"].cursor() as cursor:
        cursor.execute(_ON_TURN, [player_id.hex])
        rows = cursor.fetchall()
    tables = []
    for pk, snapshot, version in rows:
        with contextlib.suppress(Damaged):
            tables.append(_table(Game._meta.pk.to_python(pk), snapshot, version))
    return tables


def _stored(
    table: Table, named: dict[int, Person], results: Results, ratings: dict[int, int | None], **more: Any
) -> StoredGame:
    """`named` has whoever sits in each seat, or else whom it is kept for."""
    kept_for = {number: named.pop(number) for number in list(named) if not table.seats[number].player}
    ratings = {number: rating for number, rating in ratings.items() if number in named}
    return StoredGame(table, named, results, kept_for=kept_for, ratings=ratings, **more)


def results_of(game_id: UUID) -> Results:
    return codec.decode_results(Result.objects.filter(game=game_id).values_list("seats", flat=True).first())


def load_many(game_ids: Sequence[UUID]) -> list[StoredGame]:
    """These games, in this order, in two queries. A damaged one is left out."""
    named: dict[UUID, dict[int, Person]] = {game_id: {} for game_id in game_ids}
    seats = Seat.objects.filter(~Q(player=None, invited=None), game__in=game_ids)
    ratings: dict[UUID, dict[int, int | None]] = {game_id: {} for game_id in game_ids}
    whose = map(Coalesce, Person.columns("player"), Person.columns("invited"), strict=True)
    rated = Rating.objects.filter(player=OuterRef("player"), mode=OuterRef("mode")).values("rating")
    for game_id, number, rating, *person in seats.values_list("game", "number", Subquery(rated), *whose):
        named[game_id][number], ratings[game_id][number] = Person(*person), rating
    games = {}
    rows = Game.objects.filter(pk__in=game_ids)
    for pk, snapshot, version, counted, name in rows.values_list(
        "pk", "snapshot", "version", "result__seats", "name"
    ):
        with contextlib.suppress(Damaged):
            table, results = _table(pk, snapshot, version), codec.decode_results(counted)
            games[pk] = _stored(table, named[pk], results, name=name, ratings=ratings[pk])
    return [games[game_id] for game_id in game_ids if game_id in games]


def _table(game_id: UUID, snapshot: bytes | memoryview, version: int) -> Table:
    """The snapshot is a cache, so one that is unreadable or out of step is made again from the log."""
    if (table := codec.snapshot_if_readable(snapshot)) and table.version == version:
        return table
    if cache.get(f"damaged:{game_id}"):  # or every list that it is in would replay it, and log that
        raise Damaged(game_id)
    try:
        rebuilt = verify(game_id, rebuild=True)
    except BrokenLog as error:
        cache.set(f"damaged:{game_id}", True, 60)
        logger.error("Game %s is damaged and cannot be mended: %s.", game_id, error)
        raise Damaged(game_id) from error
    logger.error("Game %s was damaged, and is mended from its log: %s.", game_id, ", ".join(rebuilt))
    return codec.decode_snapshot(Game.objects.values_list("snapshot", flat=True).get(pk=game_id))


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


def caught_up(stored: StoredGame, entries: Sequence[Entry]) -> StoredGame:
    """A game that was loaded earlier, after entries that others have written since."""
    return moved_on(stored, reduce(evolve, entries, stored.table)) if entries else stored


def moved_on(before: StoredGame, table: Table, snapshot: bytes = b"") -> StoredGame:
    seen = before.seen and Seen(snapshot or codec.encode_snapshot(table), before.seen.cast)
    return replace(before, table=table, seen=seen)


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
    return moved_on(before, table, snapshot)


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
