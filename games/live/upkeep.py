"""What a web process does in the background for as long as it runs."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from django.conf import settings
from django.db import Error

from games.live import hearing, presence, uptime
from games.live.hub import hub
from games.models import Game
from games.models.game import STUCK_AFTER
from spades_api.core import threads, trouble, vitals

KEEP_ALIVE_SECONDS = 15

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
        _every(KEEP_ALIVE_SECONDS, hearing.check_every_token),
        _every(hearing.CATCH_UP_SECONDS, hearing.catch_up),
        _every(0.5, hearing.make_up_for_missed),
        _every(0, hearing.recheck_tokens),
        _every(5, _notice_overdue),
    ]
    if settings.REDIS_URL:
        jobs += [_every(0.5, hearing.listen), _every(hearing.POLL_SECONDS, partial(hearing.poll, []))]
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
    async for channels in hearing.batches(list(hub.channels.values())):
        for channel in channels:
            channel.wake()


async def _mark_presence() -> None:
    keys, hub.came_or_went = sorted(hub.came_or_went), set()
    async for batch in hearing.batches(keys):
        connected = {
            (topic, player): topic in hub.channels
            and any(w.player == player for w in hub.channels[topic].watchers)
            for topic, player in batch
        }
        await threads.query(partial(presence.mark, connected))
