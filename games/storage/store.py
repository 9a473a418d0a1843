"""Loading a table, and writing one."""

import contextlib
import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.core.cache import cache
from django.db import connections, transaction

from accounts.models import Player
from games.models import Game, Result, Seat
from games.storage import codec, log, projections
from games.storage.damage import Damaged
from games.storage.verify import BrokenLog, verify
from games.table.events import Entry
from games.table.outcomes import Results
from games.table.state import OPEN, Table
from spades_api.core import clock
from spades_api.core.errors import found

logger = logging.getLogger(__name__)

# By hand, like the log's: building these two with the ORM would double the cost of a move.
_LOAD = """/* hot */
    SELECT CASE WHEN seat.number = 0 THEN game.snapshot END, game.version,
        seat.number, player.id, player.name, player.is_bot, player.play_forced_cards
    FROM games_game game
    JOIN games_seat seat ON seat.game_id = game.id
    LEFT JOIN accounts_player player ON player.id = seat.player_id
    WHERE game.id = %s
"""
_UPDATE = "UPDATE games_game SET version = %s, snapshot = %s, turn = %s, due_at = %s WHERE id = %s"
_BATCH = 1000
"""An imported game has more values than one statement can take."""


@dataclass(frozen=True, slots=True)
class Person:
    """A player, as others see them. `is_bot` marks a program that plays through the API."""

    id: UUID
    name: str
    is_bot: bool


@dataclass(frozen=True, slots=True)
class StoredGame:
    table: Table
    people: dict[int, Person]
    """By seat. A deleted player's seat is missing."""
    results: Results = field(default_factory=dict)
    playing_forced: Collection[UUID] = ()
    """Those of `people` who have their forced cards played for them. Only `load` fills it."""


def load(game_id: UUID) -> StoredGame:
    with connections["default"].cursor() as cursor:
        cursor.execute(_LOAD, [game_id.hex])
        rows = cursor.fetchall()
    first = found(next((row for row in rows if row[2] == 0), None))
    as_id = Player._meta.pk.to_python
    people = {seat: Person(as_id(pk), name, bool(is_bot)) for _, _, seat, pk, name, is_bot, _ in rows if pk}
    table = _table(game_id, first[0], first[1])
    playing_forced = [people[seat].id for _, _, seat, *_, forced in rows if forced]
    return StoredGame(table, people, {} if table.status in OPEN else results_of(game_id), playing_forced)


def results_of(game_id: UUID) -> Results:
    return codec.decode_results(Result.objects.filter(game=game_id).values_list("seats", flat=True).first())


def load_many(game_ids: Sequence[UUID]) -> list[StoredGame]:
    """These games, in this order, in two queries. A damaged one is left out."""
    people: dict[UUID, dict[int, Person]] = {game_id: {} for game_id in game_ids}
    seats = Seat.objects.filter(game__in=game_ids, player__isnull=False)
    for game_id, number, pk, name, is_bot in seats.values_list(
        "game", "number", "player", "player__name", "player__is_bot"
    ):
        people[game_id][number] = Person(pk, name, is_bot)
    games = {}
    rows = Game.objects.filter(pk__in=game_ids).values_list("pk", "snapshot", "version", "result__seats")
    for pk, snapshot, version, counted in rows:
        with contextlib.suppress(Damaged):
            games[pk] = StoredGame(_table(pk, snapshot, version), people[pk], codec.decode_results(counted))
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
    write(table, entries, seats=True)


@transaction.atomic
def write_off(game_id: UUID) -> bool:
    """Close a damaged game in its rows alone, so that it is due no more and takes up nobody's room."""
    games = Game.objects.filter(pk=game_id, status__in=OPEN)
    if closed := games.update(status="abandoned", ended_at=clock.now(), turn=None, due_at=None):
        Seat.objects.filter(game=game_id).update(status="abandoned")
    return bool(closed)


def write_move(table: Table, entries: Sequence[Entry]) -> None:
    """Within a round, nothing changes but a few columns of the game, which come first, and the log."""
    database = connections["default"]
    version, snapshot, turn, due_at = projections.turn_columns(table).values()
    columns = [version, snapshot, turn, database.ops.adapt_datetimefield_value(due_at), table.id.hex]
    with database.cursor() as cursor:
        if database.vendor == "postgresql" and not database.in_atomic_block:
            # Joined, the two are a transaction of their own: one round trip in place of four.
            append, events = log.appending(table.id, entries, "(SELECT id FROM game WHERE id = %s)")
            cursor.execute(f"/* hot */ WITH game AS ({_UPDATE} RETURNING id) {append}", columns + events)
        else:
            with transaction.atomic():
                cursor.execute(_UPDATE, columns)
                cursor.execute(*log.appending(table.id, entries))


def write(table: Table, entries: Sequence[Entry], *, seats: bool) -> None:
    """Any change. It fails with an `IntegrityError` if another has been written since `table` was loaded."""
    projections.write_game(table)
    with connections["default"].cursor() as cursor:
        for start in range(0, len(entries), _BATCH):
            cursor.execute(*log.appending(table.id, entries[start : start + _BATCH]))
    projections.write_rounds(table, entries)
    if seats:
        projections.write_seats(table)
