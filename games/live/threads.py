"""The threads on which a web process does everything that blocks."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.conf import settings
from django.core.signals import request_started

T = TypeVar("T")

play = ThreadPoolExecutor(settings.WEB_THREADS, "play")
aside = ThreadPoolExecutor(max(settings.WEB_THREADS // 2, 1), "aside")
"""For whatever is not part of a game, so that a burst of password hashing never makes a move queue."""


def query(function: Callable[[], T]) -> asyncio.Future[T]:
    """Run database work from the event loop."""
    return asyncio.get_running_loop().run_in_executor(play, with_connection, function)


def with_connection(function: Callable[[], T]) -> T:
    """Give work outside a request the care that a request gets, which replaces a broken connection."""
    request_started.send(None)
    return function()
