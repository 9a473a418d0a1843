"""What a watcher is to be sent, as it happens. An empty batch means that it is time to keep alive."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from dataclasses import replace
from functools import partial

from django.db import Error

from games.engine.events import GameEnded
from games.live import notices, relay
from games.live.hub import Watcher, hub
from games.table import chat
from games.table.events import (
    Entry,
    GameAbandoned,
    GameStarted,
    PlayerMerged,
    PlayerSubstituted,
    SeatKept,
    SeatReleased,
    SeatTaken,
    SeatVacated,
)
from games.table.evolving import evolve
from games.table.state import Table
from spades_api.core import clock, threads

READ_SECONDS = 10
"""A read that takes longer is given up for a keep-alive, and then tried again."""


async def entries(
    watcher: Watcher, after: int, opened: Table, *, linger: bool = False
) -> AsyncGenerator[Sequence[Entry]]:
    """A game's log from `after`, with no gap and no repeat, to the game's end or, with `linger`, its chat's.

    `watcher.seat` was read from the table as `opened`. If the player's place changes after that, the feed
    ends there, and the client's next request is authorised afresh.
    """
    after = min(after, opened.version)  # or the entry that takes their seat away could be skipped
    table = opened  # followed only as far as telling when it is over
    channel = hub.add(watcher)
    unsure = True  # of what was committed before this watcher could hear, until a read finds nothing
    try:
        await relay.listener.follow(watcher.topic)
        while not watcher.ended and not (after >= opened.version and is_over(table, linger=linger)):
            heard = channel.version
            batch = channel.remembered(after)
            if not batch and (unsure or after < heard):
                try:
                    async with asyncio.timeout(READ_SECONDS):
                        batch = await channel.after(after)
                    unsure = unsure and bool(batch)
                except TimeoutError:
                    yield ()
                    continue
                except Error:
                    hub.missed.add(watcher.topic)
            for place, entry in enumerate(batch):
                if entry.sequence <= opened.version:
                    continue
                if isinstance(entry.event, GameStarted | GameAbandoned):
                    table = evolve(table, entry)
                elif isinstance(entry.event, GameEnded):
                    table = replace(table, ended_at=entry.at)
                if _moves_player(entry, watcher, opened):
                    yield batch[: place + 1]
                    return
            if batch:
                after = batch[-1].sequence
                yield batch
            elif heard == channel.version:
                await watcher.wait()
                if heard == channel.version:
                    yield ()
    finally:
        hub.remove(watcher)


def is_over(table: Table, *, linger: bool) -> bool:
    closes = chat.closes_at(table)
    return closes is not None and (not linger or closes <= clock.now())


def _moves_player(entry: Entry, watcher: Watcher, opened: Table) -> bool:
    match entry.event:
        case SeatTaken(seat, player) | SeatVacated(seat, player) | PlayerMerged(seat, player):
            return player == watcher.player or seat == opened.kept_for(watcher.player)
        case PlayerSubstituted(seat, player):
            return player == watcher.player or seat == watcher.seat
        case SeatKept(_, player):
            return player == watcher.player
        case SeatReleased(seat):
            return seat == opened.kept_for(watcher.player)
    return False


async def news(watcher: Watcher) -> AsyncGenerator[Sequence[notices.Notice]]:
    """Every notice that stands now, then each new one and each end."""
    channel = hub.add(watcher)
    standing: list[notices.Notice] = []
    read_at = -1
    try:
        await relay.listener.follow(watcher.topic)
        while not watcher.ended:
            heard, before = channel.version, standing
            read = (
                partial(notices.with_fresh_turns, standing=before)
                if channel.beyond_turns <= read_at
                else notices.of
            )
            try:
                async with asyncio.timeout(READ_SECONDS):
                    standing = await threads.query(partial(read, watcher.player))
                read_at = heard
            except TimeoutError:
                yield ()
                continue
            except Error:
                hub.missed.add(watcher.topic)
            yield notices.changes(before, standing)
            while heard == channel.version and not watcher.ended:
                await watcher.wait()
                if heard == channel.version:
                    yield ()
    finally:
        hub.remove(watcher)
