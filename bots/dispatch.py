"""Handing work to Celery without ever making a request wait for the broker."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import Task

from bots.thinking import Lane

STALE_SECONDS = 2

logger = logging.getLogger(__name__)
_sender = ThreadPoolExecutor(1, "dispatch")


def send(task: "Task[Any, None]", lane: Lane, **kwargs: Any) -> None:
    """Best effort: what is due is in the database, and is sent again if this is lost."""
    _sender.submit(_publish, task, lane, kwargs, time.monotonic() + STALE_SECONDS)


def _publish(task: "Task[Any, None]", lane: Lane, kwargs: dict[str, Any], stale_at: float) -> None:
    if time.monotonic() > stale_at:  # the broker hangs, and a backlog would only grow
        return
    try:
        task.apply_async(kwargs=kwargs, queue=lane.queue)
    except Exception as error:
        logger.warning("The broker is unavailable: %s", error)
