"""Telling every web process that something changed.

This process is told directly. Others hear through PostgreSQL's NOTIFY, which is delivered if and only if
the transaction commits, and works while Redis is down. It carries ids alone: events come from the log.
"""

import secrets
from collections.abc import Sequence
from uuid import UUID

import msgspec
from django.db import connections, transaction

from games.live.hub import hub
from games.table.events import Entry

CHANNEL = "spades"
PROCESS = secrets.token_hex(4)


class Wakeup(msgspec.Struct, array_like=True):
    process: str
    game_id: UUID | None
    version: int
    players: Sequence[UUID]
    """Those who may have new notices."""
    revoked: UUID | None
    """A player whose tokens may no longer be good."""


def announce(
    *,
    game_id: UUID | None = None,
    entries: Sequence[Entry] = (),
    players: Sequence[UUID] = (),
    revoked: UUID | None = None,
) -> None:
    """Call inside the transaction that makes the change. Nothing is heard until it commits."""
    wakeup = Wakeup(PROCESS, game_id, entries[-1].sequence if entries else 0, players, revoked)
    database = connections["default"]
    if database.vendor == "postgresql":
        with database.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, msgspec.json.encode(wakeup).decode()])
    if loop := hub.loop:
        transaction.on_commit(lambda: loop.call_soon_threadsafe(deliver, wakeup, entries), robust=True)


def deliver(wakeup: Wakeup, entries: Sequence[Entry] = ()) -> None:
    if wakeup.game_id and (channel := hub.channels.get(wakeup.game_id)):
        channel.hear(wakeup.version, entries)
    for player in wakeup.players:
        if channel := hub.channels.get(player):
            channel.hear(channel.version + 1)
    if wakeup.revoked:
        hub.doubted.put_nowait(wakeup.revoked)
