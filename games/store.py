"""Loading a table, and committing a change to it. Every write to a game comes through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import connections, transaction
from django.http import Http404
from django.utils import timezone

from accounts.models import Player
from games import codec, log, projections, signals
from games.live import wakeups
from games.models import Game
from games.table import flow, turns
from games.table.events import Entry, Event
from games.table.state import OPEN, Table

# By hand, like the log's: building these two with the ORM would double the cost of a move.
_LOAD = """
    SELECT game.snapshot, seat.number, player.id, player.name, player.is_bot
    FROM games_game game
    JOIN games_seat seat ON seat.game_id = game.id
    LEFT JOIN accounts_player player ON player.id = seat.player_id
    WHERE game.id = %s
"""
_CLAIM = """
    UPDATE games_game SET version = %s, snapshot = %s, turn = %s, due_at = %s WHERE id = %s AND version = %s
"""


@dataclass(frozen=True, slots=True)
class Person:
    """A player, as others see them. `is_bot` marks a program that plays through the API."""

    id: UUID
    name: str
    is_bot: bool


@dataclass(frozen=True, slots=True)
class Stored:
    table: Table
    people: dict[int, Person]
    """By seat. A deleted player's seat is missing."""


def load(game_id: UUID) -> Stored:
    with connections["default"].cursor() as cursor:
        cursor.execute(_LOAD, [game_id.hex])
        rows = cursor.fetchall()
    if not rows:
        raise Http404
    as_id = Player._meta.pk.to_python
    people = {seat: Person(as_id(pk), name, bool(is_bot)) for _, seat, pk, name, is_bot in rows if pk}
    return Stored(codec.decode_snapshot(rows[0][0]), people)


@transaction.atomic
def create(table: Table, entries: Sequence[Entry]) -> Stored:
    """Store a new game: its whole log so far, and the table that the log leads to."""
    Game.objects.create(pk=table.id, **projections.game_columns(table))
    _record(table, entries, reshaped=True)
    return load(table.id)


def change(game_id: UUID, decide: Callable[[Table, datetime], list[Event]]) -> Stored:
    """Commit the events that `decide` gives for the table as it stands, and all that follows from them.

    The update that claims the next version also locks the row. Of two racing changes one claims it;
    the other is decided again on the new table, so `decide` must have no side effects.
    """
    while True:
        before, now = load(game_id), timezone.now()
        table, entries = flow.advance(before.table, decide(before.table, now), now)
        if not entries:
            return before
        reshaped = table.status != "active" or before.table.status != "active"
        with transaction.atomic(savepoint=False):
            if not _claim(table, before.table.version):
                continue
            _record(table, entries, reshaped=reshaped)
            return load(game_id) if reshaped else Stored(table, before.people)


def call_bot(table: Table, now: datetime) -> None:
    """Announce the turn, once any open transaction has committed, if it is a bot's to take."""
    if turn := turns.bot_turn(table, now):
        announce = partial(signals.turn_due.send_robust, game_id=table.id, version=table.turn_version)
        transaction.on_commit(lambda: announce(Game, level=turn.level))


def _claim(table: Table, seen: int) -> bool:
    database = connections["default"]
    version, snapshot, turn, due_at = projections.turn_columns(table).values()
    with database.cursor() as cursor:
        due_at = database.ops.adapt_datetimefield_value(due_at)
        cursor.execute(_CLAIM, [version, snapshot, turn, due_at, table.id.hex, seen])
        return bool(cursor.rowcount)


def _record(table: Table, entries: Sequence[Entry], *, reshaped: bool) -> None:
    """`reshaped` is whether the seats or the status may have changed, which a move in mid-game cannot do."""
    log.append(table.id, entries)
    projections.write_rounds(table, entries)
    if reshaped:
        projections.write_game(table)
    if table.status not in OPEN:
        signals.game_closed.send(Game, table=table)

    new_turn = table.turn if table.turn_version == table.version else None
    concerned = [table.seats[new_turn.seat].player] if new_turn else [seat.invited for seat in table.seats]
    wakeups.announce(game_id=table.id, entries=entries, players=[each for each in concerned if each])
    if new_turn:
        call_bot(table, entries[-1].at)
