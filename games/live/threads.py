"""The threads on which a web process does everything that blocks."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.core.signals import request_started

T = TypeVar("T")

_pool = ThreadPoolExecutor(settings.WEB_THREADS, "web")


def run(function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_pool, function, *args)


def query(function: Callable[[], T]) -> asyncio.Future[T]:
    """Run database work from the event loop."""
    return run(with_connection, function)


def with_connection(function: Callable[[], T]) -> T:
    """Give work outside a request the care that a request gets, which replaces a broken connection."""
    request_started.send(None)
    return function()
