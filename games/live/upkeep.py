"""What a web process does in the background for as long as it runs."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial
from uuid import UUID

import redis
from django.conf import settings
from django.db import Error

from accounts.tokens import still_valid
from games.live import presence, relay, uptime, wakeups
from games.live.hub import Watcher, hub
from games.models import Game
from games.models.game import STUCK_AFTER
from spades_api.core import threads, trouble, vitals

KEEP_ALIVE_SECONDS = 15
CATCH_UP_SECONDS = 5
POLL_SECONDS = 0.2
NOTICES_A_POLL = 5
"""They are dear to read, so while Redis is down their streams take turns."""

_pulses = threads.Pool(1, "pulse")
"""Its own thread, so that requests waiting for theirs are never taken for an outage."""


@contextlib.asynccontextmanager
async def running() -> AsyncIterator[None]:
    hub.loop = asyncio.get_running_loop()
    first_pulse = asyncio.Event()
    jobs = [
        _pulse(first_pulse),
        _every(1, _mark_presence),
        _every(KEEP_ALIVE_SECONDS, _keep_alive),
        _every(KEEP_ALIVE_SECONDS, _check_every_token),
        _every(CATCH_UP_SECONDS, _catch_up),
        _every(0.5, _make_up_for_missed),
        _every(0, _recheck_tokens),
        _every(5, _notice_overdue),
    ]
    if settings.REDIS_URL:
        jobs += [_every(0.5, _listen), _every(POLL_SECONDS, partial(_poll, []))]
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await first_pulse.wait()  # no request is answered on an unmeasured clock, or called healthy unseen
        yield
    finally:
        hub.loop = None
        for task in tasks:
            task.cancel()


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Error as error:
            trouble.report(trouble.DATABASE, str(error))
        except Exception as error:
            trouble.report("Upkeep", error)
        await asyncio.sleep(seconds)


async def _pulse(tried: asyncio.Event) -> None:
    """Record each second that moves can be taken. `/healthz` goes by the outcome."""
    restarted = True
    while True:
        with trouble.watch(vitals.SUBJECT, limit=vitals.HANG_SECONDS):
            check = partial(vitals.check, partial(uptime.pulse, restarted=restarted))
            await asyncio.get_running_loop().run_in_executor(_pulses, threads.with_connection, check)
            restarted = False
        tried.set()
        await asyncio.sleep(1)


async def _notice_overdue() -> None:
    """A worker that is absent has no log in which to say so."""
    subject = "Moving for bots and clocks"
    if count := await threads.query(_count_overdue):
        trouble.report(subject, f"overdue games: {count}. Check Redis, and the workers and their logs.")
    else:
        trouble.clear(subject)


def _count_overdue() -> int:
    return Game.objects.stuck().count() if uptime.has_lasted(STUCK_AFTER) else 0


async def _keep_alive() -> None:
    """It needs no database, so proxies leave streams open through an outage."""
    trouble.report_hangs()
    for watcher in hub.watchers():
        hub.take_note(watcher)
    async for channels in _batches(list(hub.channels.values())):
        for channel in channels:
            channel.wake()


async def _listen() -> None:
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


async def _poll(next_notices: list[UUID]) -> None:
    """In place of wake-ups, while Redis is down."""
    if not relay.listener.up:
        await _catch_up()
        await _check_every_token()
        if not next_notices:
            next_notices += {watcher.topic for watcher in hub.watchers() if watcher.topic == watcher.player}
        hub.missed.update(next_notices[:NOTICES_A_POLL])
        del next_notices[:NOTICES_A_POLL]


async def _make_up_for_missed() -> None:
    topics, hub.missed = hub.missed, set()
    try:
        if wakeups.REVOCATIONS in topics:
            await _check_every_token()
        await _compare_versions(list(topics), missed=True)
    except Error:
        hub.missed |= topics
        raise


async def _catch_up() -> None:
    """Tell the watchers of every game anything that no wake-up did."""
    await _compare_versions(list({each.topic for each in hub.watchers() if each.topic != each.player}))


async def _compare_versions(all_topics: Sequence[UUID], *, missed: bool = False) -> None:
    """A player's notices have no version, so they are simply read again."""
    async for topics in _batches(all_topics):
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


async def _recheck_tokens() -> None:
    player = await hub.to_recheck.get()
    await _check_tokens([watcher for watcher in hub.watchers() if watcher.player == player])


async def _check_every_token() -> None:
    await _check_tokens(list(hub.watchers()))


async def _check_tokens(watchers: Sequence[Watcher]) -> None:
    async for batch in _batches(watchers):
        valid = await threads.query(partial(still_valid, {watcher.token for watcher in batch}))
        for watcher in batch:
            if watcher.token not in valid:
                watcher.end()


async def _mark_presence() -> None:
    keys, hub.came_or_went = sorted(hub.came_or_went), set()
    async for batch in _batches(keys):
        connected = {
            (topic, player): topic in hub.channels
            and any(w.player == player for w in hub.channels[topic].watchers)
            for topic, player in batch
        }
        await threads.query(partial(presence.mark, connected))


async def _batches[T](items: Sequence[T], size: int = 100) -> AsyncIterator[Sequence[T]]:
    """With a rest between them, so that upkeep of thousands of streams never holds up a move for long."""
    for start in range(0, len(items), size):
        await asyncio.sleep(0.02 if start else 0)
        yield items[start : start + size]
