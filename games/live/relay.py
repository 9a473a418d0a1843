"""Messages between processes, through Redis's publish and subscribe. Any of them may be lost.

A process is sent only the topics that it follows. It uses redis-py's connections and not its clients,
which cost several times as much for each message.
"""

import asyncio
import contextlib
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Container
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from typing import Any
from uuid import UUID

import redis
import redis.asyncio
from django.conf import settings

from spades_api.core import trouble

REST_SECONDS = 0.01
MOST_WAITING = 10_000
PING_SECONDS, PINGS_MISSED = 0.5, 3

_PROCESS = secrets.token_bytes(8)
"""Every message begins with it, so that a process can skip its own."""


def _connection(pool: Any, **options: Any) -> Any:
    url = settings.REDIS_URL.replace("redis+socket:", "unix:").replace("virtual_host=", "db=")
    return pool.from_url(url, protocol=2, socket_connect_timeout=0.5, **options).make_connection()


@cache
def _prefix() -> bytes:
    """Redis's databases share their channels, and a staging copy has the same games as its original."""
    return b"spades:%d:" % _connection(redis.ConnectionPool).db


def _channel(topic: UUID) -> bytes:
    return _prefix() + topic.bytes


class Sender:
    """It has a thread of its own, and sends at once when it is quiet and in batches when it is busy."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "relay")
        self._waiting = deque[tuple[UUID, bytes]](maxlen=MOST_WAITING)
        self._scheduled = False

    def send(self, topic: UUID, message: bytes) -> None:
        self._waiting.append((topic, message))
        if not self._scheduled:
            self._scheduled = True
            with contextlib.suppress(RuntimeError):  # the process is exiting
                self._thread.submit(self._flush)

    @cached_property
    def _redis(self) -> Any:
        return _connection(redis.ConnectionPool, socket_timeout=2)

    def _flush(self) -> None:
        self._scheduled = False
        waiting = [self._waiting.popleft() for _ in range(len(self._waiting))]
        commands = [(b"PUBLISH", _channel(topic), _PROCESS + message) for topic, message in waiting]
        try:
            try:
                self._run(commands)
            except redis.ConnectionError:  # Redis may have restarted since the last batch
                self._run(commands)
        except redis.RedisError as error:
            self._redis.disconnect()
            trouble.report("Waking other processes", str(error))
        else:
            trouble.clear("Waking other processes")
        time.sleep(REST_SECONDS)

    def _run(self, commands: list[tuple[bytes, bytes, bytes]]) -> None:
        self._redis.send_packed_command(self._redis.pack_commands(commands))
        for _ in commands:
            self._redis.read_response()


class Listener:
    """All of it runs on the event loop."""

    def __init__(self) -> None:
        self._followed: dict[UUID, asyncio.Event] = {}
        """Each is set once Redis has agreed."""
        self._to_ask: asyncio.Queue[tuple[bytes, ...]] | None = None
        self._unanswered = 0

    @property
    def up(self) -> bool:
        return self._to_ask is not None

    async def follow(self, *topics: UUID) -> None:
        """Once it returns, whatever is sent to these topics is heard for as long as the link is `up`."""
        if self._to_ask is None:
            return
        if new := [topic for topic in topics if topic not in self._followed]:
            self._followed |= {topic: asyncio.Event() for topic in new}
            self._to_ask.put_nowait((b"SUBSCRIBE", *map(_channel, new)))
        for agreed in [self._followed[topic] for topic in topics]:
            await agreed.wait()

    def keep_only(self, wanted: Container[UUID]) -> None:
        spare = [topic for topic, agreed in self._followed.items() if topic not in wanted and agreed.is_set()]
        for topic in spare:
            del self._followed[topic]
        if spare and self._to_ask:
            self._to_ask.put_nowait((b"UNSUBSCRIBE", *map(_channel, spare)))

    @contextlib.asynccontextmanager
    async def linked(self, receive: Callable[[UUID, bytes], None]) -> AsyncIterator[None]:
        """A block in which the link is up. If that fails, the block ends in a group of exceptions."""
        connection = _connection(redis.asyncio.ConnectionPool, socket_timeout=None)
        try:
            async with asyncio.TaskGroup() as tasks:
                async with asyncio.timeout(PING_SECONDS * PINGS_MISSED):
                    await connection.connect()
                self._to_ask, self._unanswered = asyncio.Queue(), 0
                tasks.create_task(self._ask(connection, self._to_ask))
                tasks.create_task(self._ping(self._to_ask))
                tasks.create_task(self._read(connection, receive))
                yield
        finally:
            for agreed in self._followed.values():
                agreed.set()
            self._followed, self._to_ask = {}, None
            await connection.disconnect(nowait=True)

    async def _ask(
        self, connection: redis.asyncio.Connection, to_ask: asyncio.Queue[tuple[bytes, ...]]
    ) -> None:
        while True:
            await connection.send_command(*await to_ask.get())

    async def _ping(self, to_ask: asyncio.Queue[tuple[bytes, ...]]) -> None:
        """It counts pings and not seconds, so that a process which is merely busy keeps its link."""
        while self._unanswered < PINGS_MISSED:
            self._unanswered += 1
            to_ask.put_nowait((b"PING",))
            await asyncio.sleep(PING_SECONDS)
        raise redis.TimeoutError("Redis does not answer.")

    async def _read(
        self, connection: redis.asyncio.Connection, receive: Callable[[UUID, bytes], None]
    ) -> None:
        while True:
            match await connection.read_response():
                case [b"message", channel, message] if not message.startswith(_PROCESS):
                    receive(UUID(bytes=channel[-16:]), message[len(_PROCESS) :])
                case [b"subscribe", channel, _]:
                    self._followed[UUID(bytes=channel[-16:])].set()
            self._unanswered = 0


sender, listener = Sender(), Listener()
