"""Running chores, on timers that no change of the clock disturbs."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from django.db import connection
from psycopg.pq import TransactionStatus

from spades_api.core import threads, trouble
from spades_api.core.chores import CHORES, EVERY_QUEUE, Chore
from spades_api.core.leases import Lease

RETRY_SECONDS = 5
STOP_SECONDS = 5


def of(queues: Collection[str]) -> list[Chore]:
    return [chore for chore in CHORES if chore.queue in (*queues, EVERY_QUEUE)]


class Runner:
    def __init__(self, chores: Sequence[Chore]) -> None:
        self._chores = chores
        self._stopping = threading.Event()
        by_thread = defaultdict(list)
        for chore in chores:
            by_thread[chore.thread or ("rare chores" if chore.rare else chore.name)].append(chore)
        self.threads = [
            threading.Thread(target=self._repeat, args=[shared], name=name, daemon=True)
            for name, shared in by_thread.items()
        ]
        self.threads.append(threading.Thread(target=self._watch, name="watchdog", daemon=True))

    def start(self) -> None:
        for thread in self.threads:
            thread.start()

    def stop(self) -> None:
        """Let the runs in hand finish, for a few seconds. One that is cut short is rolled back."""
        self._stopping.set()
        give_up = time.monotonic() + STOP_SECONDS
        for thread in self.threads:
            if thread.is_alive():
                thread.join(max(give_up - time.monotonic(), 0))

    def failures(self, queue: str | None = None) -> list[str]:
        """Why chores are failing now: those of one queue, or all."""
        return trouble.reasons(_subject(chore) for chore in self._chores if queue in (None, chore.queue))

    def _repeat(self, chores: Sequence[Chore]) -> None:
        due = dict.fromkeys(chores, time.monotonic())
        leases = {chore: Lease(chore.name) for chore in chores}
        while not self._stopping.wait(max(min(due.values()) - time.monotonic(), 0)):
            chore = min(due, key=due.__getitem__)
            rest = min(chore.seconds, RETRY_SECONDS)
            with trouble.watch(_subject(chore), limit=chore.limit):
                threads.with_connection(partial(_run, chore, leases[chore]))
                rest = chore.seconds
            if chore.rare:
                connection.close()
            due[chore] = time.monotonic() + rest
        for lease in leases.values():
            lease.give_up()
        connection.close()

    def _watch(self) -> None:
        while not self._stopping.wait(RETRY_SECONDS):
            trouble.report_hangs()


def _subject(chore: Chore) -> str:
    return f"The chore {chore.name}"


def _run(chore: Chore, lease: Lease) -> None:
    if not (chore.alone and connection.vendor == "postgresql"):
        chore.work()
    elif lease.is_ours():
        with lease.given_up_on_failure(), connection.execute_wrapper(_limit_idleness):
            chore.work()


def _limit_idleness(execute: Callable[..., Any], *statement: Any) -> Any:
    """PostgreSQL hangs up on a worker that freezes in a transaction, or its locks would stop the rest."""
    if connection.in_atomic_block and connection.connection.info.transaction_status == TransactionStatus.IDLE:
        with connection.wrap_database_errors:
            connection.connection.execute("SET LOCAL idle_in_transaction_session_timeout = '5s'")
    return execute(*statement)
