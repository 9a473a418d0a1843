"""The ASGI application."""

import gc
import sys
from typing import Any

import django

from spades_api import prepare_process

prepare_process()
django.setup(set_prefix=False)

from games.live import upkeep  # noqa: E402
from spades_api.server import connections  # noqa: E402
from spades_api.server.handler import Handler  # noqa: E402

_handler = Handler()


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await _handler(scope, receive, send)
    elif scope["type"] == "lifespan":
        await receive()
        # A full collection walks every open stream and stalls every table, so keep it small.
        gc.freeze()
        # A request's garbage is collected while it is still in the processor's cache, and the rest rarely.
        gc.set_threshold(1000, 20, 100)
        # A move takes the interpreter a dozen times, and by default waits 5 ms each time for a busy thread.
        sys.setswitchinterval(0.0005)
        connections.tidy_once_a_request()
        async with upkeep.running():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})
