"""Work that workers do again and again, with no message to tell them to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

Work: TypeAlias = Callable[[], object]

EVERY_QUEUE = "*"
RARE_SECONDS = 60
"""Chores that rest this long take turns on one thread, which keeps no database connection."""


@dataclass(frozen=True, slots=True)
class Chore:
    work: Work
    seconds: float
    queue: str
    alone: bool = False
    """Whether one worker does it for all. Runs may still overlap when that one is slow or frozen."""
    limit: float = 900
    """A run that takes longer than this has hung, and fails the health check."""
    thread: str = ""
    """Chores that name the same thread share it and its connection. Otherwise each has its own."""

    @property
    def name(self) -> str:
        return f"{self.work.__module__}.{self.work.__name__}"

    @property
    def rare(self) -> bool:
        return self.seconds >= RARE_SECONDS


CHORES: list[Chore] = []


def every(
    seconds: float, *, queue: str, alone: bool = False, limit: float = 900, thread: str = ""
) -> Callable[[Work], Work]:
    """In an app's `tasks`: have each worker of `queue` run this at once, then after each rest of `seconds`.

    A run that raises is logged, fails the worker's health check, and is soon tried again.
    """

    def register(work: Work) -> Work:
        CHORES.append(Chore(work, seconds, queue, alone, limit, thread))
        return work

    return register
