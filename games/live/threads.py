"""The threads on which a web process does everything that blocks."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.conf import settings
from django.core.signals import request_finished, request_started

T = TypeVar("T")

_pool = ThreadPoolExecutor(settings.WEB_THREADS, "web")


def run(function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_pool, function, *args)


def query(function: Callable[[], T]) -> asyncio.Future[T]:
    """Run database work from the event loop, with the care for connections that a request gets."""

    def work() -> T:
        request_started.send(None)
        try:
            return function()
        finally:
            request_finished.send(None)

    return run(work)
