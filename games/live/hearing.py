"""Upkeep's jobs that keep streams up to date: listening to the relay, and making up for what it loses."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from uuid import UUID

import redis
from django.db import Error

from accounts.tokens import still_valid
from games.live import relay, wakeups
from games.live.hub import Watcher, hub
from games.models import Game
from spades_api.core import threads, trouble

CATCH_UP_SECONDS = 5
POLL_SECONDS = 0.2
NOTICES_A_POLL = 5
"""They are dear to read, so while Redis is down their streams take turns."""


async def listen() -> None:
    try:
        async with relay.listener.linked(wakeups.receive):
            await relay.listener.follow(wakeups.REVOCATIONS, *hub.channels)
            trouble.clear(wakeups.HEARING)
            hub.missed |= {wakeups.REVOCATIONS, *hub.channels}
            while True:
                await asyncio.sleep(CATCH_UP_SECONDS)
                relay.listener.keep_only({wakeups.REVOCATIONS, *hub.channels})
    except* (redis.RedisError, OSError) as errors:
        trouble.report(
            wakeups.HEARING, f"streams follow the database until Redis is back. {errors.exceptions[0]}"
        )


async def poll(next_notices: list[UUID]) -> None:
    """In place of wake-ups, while Redis is down."""
    if not relay.listener.up:
        await catch_up()
        await check_every_token()
        if not next_notices:
            next_notices += {watcher.topic for watcher in hub.watchers() if watcher.topic == watcher.player}
        hub.missed.update(next_notices[:NOTICES_A_POLL])
        del next_notices[:NOTICES_A_POLL]


async def make_up_for_missed() -> None:
    topics, hub.missed = hub.missed, set()
    try:
        if wakeups.REVOCATIONS in topics:
            await check_every_token()
        await _compare_versions(list(topics), missed=True)
    except Error:
        hub.missed |= topics
        raise


async def catch_up() -> None:
    """Tell the watchers of every game anything that no wake-up did."""
    await _compare_versions(list({each.topic for each in hub.watchers() if each.topic != each.player}))


async def _compare_versions(all_topics: Sequence[UUID], *, missed: bool = False) -> None:
    """A player's notices have no version, so they are simply read again."""
    async for topics in batches(all_topics):
        games = Game.objects.filter(pk__in=topics).values_list("pk", "version")
        versions: dict[UUID, int] = await threads.query(partial(dict, games))
        for topic in topics:
            if channel := hub.channels.get(topic):
                if topic in versions:
                    channel.hear(versions[topic])
                else:
                    channel.hear_news(beyond_turns=True)
                if missed:
                    channel.wake()


async def recheck_tokens() -> None:
    player = await hub.to_recheck.get()
    await _check_tokens([watcher for watcher in hub.watchers() if watcher.player == player])


async def check_every_token() -> None:
    await _check_tokens(list(hub.watchers()))


async def _check_tokens(watchers: Sequence[Watcher]) -> None:
    async for batch in batches(watchers):
        valid = await threads.query(partial(still_valid, {watcher.token for watcher in batch}))
        for watcher in batch:
            if watcher.token not in valid:
                watcher.end()


async def batches[T](items: Sequence[T], size: int = 100) -> AsyncIterator[Sequence[T]]:
    """With a rest between them, so that upkeep of thousands of streams never holds up a move for long."""
    for start in range(0, len(items), size):
        await asyncio.sleep(0.02 if start else 0)
        yield items[start : start + size]
