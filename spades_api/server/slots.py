"""Making sure at the start that PostgreSQL has a connection for each thread of this process."""

import contextlib
import threading
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Executor
from queue import Empty, SimpleQueue
from typing import Any

import psycopg
from django.db import Error, connection

from spades_api.celery import QUEUES, app
from spades_api.core import threads
from spades_api.server import chores

PATIENCE_SECONDS = 5
"""A pooler with no connection to give says nothing, and makes its client wait."""


def for_web() -> int:
    """Its pools, and one for the pulse."""
    return sum(pool.size for pool in threads.POOLS) + 1


def for_worker(queues: Collection[str], concurrency: int) -> int:
    return concurrency + _for_chores(queues)


def for_serve() -> int:
    """A web process, the tasks and chores of every queue, and the claim on the database."""
    return for_web() + sum(QUEUES.values()) + _for_chores(QUEUES) + 1


def _for_chores(queues: Collection[str]) -> int:
    app.loader.import_default_modules()  # which registers them
    return len(chores.Runner(chores.of(queues)).threads) - 1  # the watchdog has none


def connect() -> psycopg.Connection[Any]:
    """A connection that Django does not manage, and so never closes."""
    return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def unusable(error: Exception) -> str:
    setting = "DATABASE_URL" if connection.vendor == "postgresql" else "SPADES_DATA_DIR"
    return f"Cannot use the database. Check {setting}. It said: {_first_line(error)}"


def available(count: int) -> str | None:
    """Why this process cannot have `count` connections at once."""
    if connection.vendor != "postgresql":
        return None
    news: SimpleQueue[int | str | None] = SimpleQueue()  # how many it has so far, and then the outcome
    threading.Thread(target=lambda: news.put(_try(count, news.put)), daemon=True).start()
    latest: int | str | None = 0
    while isinstance(opened := latest, int):
        try:
            latest = news.get(timeout=PATIENCE_SECONDS)
        except Empty:
            return _too_few(count, f"Number {opened + 1} got no answer, as when a pooler's pool is full.")
    return opened


def _try(count: int, report: Callable[[int], None]) -> str | None:
    with contextlib.ExitStack() as stack:
        for opened in range(count):
            try:
                stack.enter_context(connect()).execute("SELECT 1")
            except psycopg.Error as error:
                if opened or "too many" in str(error):  # an error in connecting has no SQLSTATE
                    return _too_few(count, f"Number {opened + 1} was refused: {_first_line(error)}.")
                return unusable(error)
            report(opened + 1)
    return None


def take(pools: Mapping[Executor, int]) -> str | None:
    """Connect every thread of these pools now, so that a process that starts later cannot take its place."""
    if connection.vendor != "postgresql":
        return None
    count = sum(pools.values())
    together = threading.Barrier(count)  # no thread is free for a second turn, so each gets one

    def hold() -> None:
        together.wait()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")

    try:
        for held in [pool.submit(hold) for pool, size in pools.items() for _ in range(size)]:
            held.result(PATIENCE_SECONDS)
    except (Error, TimeoutError) as error:
        return _too_few(count, f"Another process has just taken them: {_first_line(error) or 'no answer'}.")
    return None


def _too_few(count: int, what_happened: str) -> str:
    return (
        f"This process needs {count} database connections. {what_happened} Raise PostgreSQL's "
        "max_connections or the pooler's default_pool_size, or run fewer processes or threads."
    )


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
