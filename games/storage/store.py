"""Loading a table, with the people at it."""

import contextlib
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any
from uuid import UUID

import msgspec
from django.core.cache import cache
from django.db import connection, connections
from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Player
from games.models import Game, Rating, Result, Seat
from games.storage import codec
from games.storage.damage import Damaged
from games.storage.stored import Person, Seen, StoredGame
from games.storage.verify import BrokenLog, verify
from games.table.events import Entry
from games.table.evolving import evolve
from games.table.outcomes import Results
from games.table.state import OPEN, Table
from spades_api.core.errors import found

logger = logging.getLogger(__name__)

# By hand, like the log's: building these with the ORM would double the cost of a move.
CAST = """(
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
_LOAD = f"/* hot */ SELECT snapshot, version, name, {CAST} FROM games_game WHERE id = %s"
_ON_TURN = """/* hot */
    SELECT game.id, game.snapshot, game.version
    FROM games_seat seat JOIN games_game game ON game.id = seat.game_id AND game.turn = seat.number
    WHERE seat.player_id = %s AND seat.status = 'active'
    ORDER BY seat.created_at
"""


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


def caught_up(stored: StoredGame, entries: Sequence[Entry]) -> StoredGame:
    """A game that was loaded earlier, after entries that others have written since."""
    return moved_on(stored, reduce(evolve, entries, stored.table)) if entries else stored


def moved_on(before: StoredGame, table: Table, snapshot: bytes = b"") -> StoredGame:
    seen = before.seen and Seen(snapshot or codec.encode_snapshot(table), before.seen.cast)
    return replace(before, table=table, seen=seen)
