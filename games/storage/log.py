"""Reading and appending to a game's log.

The SQL is by hand because every move and every stream runs it, and it is the same on both databases.
"""

import contextlib
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db import connections
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from games.models import Event, PackedLog, Round
from games.storage import codec, packing
from games.storage.codec import Row
from games.storage.damage import Damaged
from games.table.events import ChatPosted, Entry
from spades_api.core.words import type_name

CHAT = type_name(ChatPosted)
_EVERYTHING = 2**31 - 1

# One statement, so that it finds each event exactly once while the log is being packed.
_ROWS = """/* hot */
    SELECT *, NULL FROM (
        SELECT sequence, at, format, type, data FROM games_event
        WHERE game_id = %s AND sequence > %s {narrowed} ORDER BY sequence LIMIT %s
    ) AS loose
    UNION ALL
    SELECT NULL, NULL, NULL, NULL, NULL, rows FROM games_packedlog WHERE game_id = %s AND last_sequence > %s
"""


def read(
    game_id: UUID, *, after: int = 0, limit: int = _EVERYTHING, only: Iterable[type] = ()
) -> list[Entry]:
    """Entries in order, unredacted: all of them, or those of the event classes in `only`."""
    try:
        return codec.decode_entries(rows(game_id, after=after, limit=limit, only=only))
    except (KeyError, ValueError) as error:
        raise Damaged(game_id) from error


def rows(game_id: UUID, *, after: int = 0, limit: int = _EVERYTHING, only: Iterable[type] = ()) -> list[Row]:
    """The same as they are stored, whether packed or not."""
    names = [type_name(kind) for kind in only]
    narrowed = f"AND type IN ({', '.join(['%s'] * len(names))})" if names else ""
    with connections["default"].cursor() as cursor:
        cursor.execute(
            _ROWS.format(narrowed=narrowed), [game_id.hex, after, *names, limit, game_id.hex, after]
        )
        stored = cursor.fetchall()
    found: list[Row] = []
    for sequence, at, format, name, data, packed in stored:
        if packed is None:
            found.append((sequence, at if at.tzinfo else at.replace(tzinfo=UTC), format, name, data))
        else:
            found += _unpacked(packed, after, names)
    return sorted(found, key=itemgetter(0))[:limit]


def rows_by_game(game_ids: Collection[UUID], only: Iterable[type] = ()) -> dict[UUID, list[Row]]:
    """For the admin: several logs in two queries, less any packed value that is damaged."""
    names = [type_name(kind) for kind in only]
    found: dict[UUID, dict[int, Any]] = {game_id: {} for game_id in game_ids}
    # Rows come first, so that any which are packed meanwhile are found twice and not missed.
    loose = Event.objects.filter(game__in=game_ids, **{"type__in": names} if names else {})
    for row in loose.values_list("game", "sequence", "at", "format", "type", Cast("data", TextField())):
        found[row[0]][row[1]] = row[1:]
    for game_id, packed in PackedLog.objects.filter(game__in=game_ids).values_list("game", "rows"):
        with contextlib.suppress(ValueError):
            found[game_id] |= {row[0]: row for row in _unpacked(packed, 0, names)}
    return {game_id: sorted(rows.values()) for game_id, rows in found.items()}


def _unpacked(packed: bytes | memoryview, after: int, names: Collection[str]) -> list[Row]:
    return [row for row in packing.unpack(packed) if row[0] > after and (not names or row[3] in names)]


def read_round(game_id: UUID, number: int) -> list[Entry]:
    """The entries from a round's first deal on."""
    first = Round.objects.values_list("first_sequence", flat=True).get(game=game_id, number=number)
    return read(game_id, after=first - 1)


def appending(entries: Sequence[Entry]) -> tuple[str, list[Any]]:
    """The statement that appends entries, and its values. It fails if any of their sequences is taken.

    It must follow `WITH game AS (...)`, which gives the game's `id`, or no row to append nothing.
    """
    database = connections["default"]
    moment = database.ops.adapt_datetimefield_value
    values: list[Any] = []
    for sequence, at, format, name, data in map(codec.encode_entry, entries):
        values += [sequence, moment(at), format, name, data]
    row = "(%s, %s, %s, %s, %s::jsonb)" if database.vendor == "postgresql" else "(%s, %s, %s, %s, %s)"
    return (
        "INSERT INTO games_event (game_id, sequence, at, format, type, data) "
        f"SELECT * FROM game, (VALUES {', '.join([row] * len(entries))}) AS entries",
        values,
    )


def chat_of(player_id: UUID) -> QuerySet[Event]:
    """Chat is never packed."""
    return Event._base_manager.filter(type=CHAT, data__player=str(player_id))


def erase_chat(player_id: UUID) -> None:
    _edit_chat(player_id, text=None)


def reassign_chat(guest_id: UUID, player_id: UUID) -> None:
    _edit_chat(guest_id, player=str(player_id))


def _edit_chat(player_id: UUID, **changes: str | None) -> None:
    """The one change ever made to the log. No state depends on chat."""
    lines = chat_of(player_id)
    for line in lines:
        lines.filter(pk=line.pk).update(data=line.data | changes)
