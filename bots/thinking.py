"""Running a strategy in a child process: there it can be stopped, and it never holds the web's GIL."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.util import Finalize
from typing import Any, TypeVar

from pebble import ProcessPool
from threadpoolctl import threadpool_limits

T = TypeVar("T")


@dataclass
class Lane:
    """A Celery queue and the one process that thinks for it."""

    queue: str
    niceness: int
    seconds: float
    _pool: ProcessPool | None = None
    _starting: threading.Lock = field(default_factory=threading.Lock)

    def start(self) -> ProcessPool:
        with self._starting:
            if self._pool is None or not self._pool.active:
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPool(1, initializer=_settle_in, initargs=[self.niceness], context=spawn)
                Finalize(self._pool, _stop, [self._pool], exitpriority=0)
            return self._pool

    def think(self, function: Callable[..., T], *args: Any) -> T:
        """`function(*args)`. It raises what the function raises, or `TimeoutError`."""
        return self.start().schedule(function, args, timeout=self.seconds).result()


def _stop(pool: ProcessPool) -> None:
    """At exit, before `multiprocessing` waits for the child, which would be for ever."""
    pool.stop()
    pool.join()


def _settle_in(niceness: int) -> None:
    os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threadpool_limits(1)


QUICK = Lane("quick", niceness=0, seconds=2)
EXPERT = Lane("expert", niceness=5, seconds=5)
SLOW = Lane("slow", niceness=19, seconds=300)


def lane_of(level: str) -> Lane:
    return EXPERT if level == "expert" else QUICK
