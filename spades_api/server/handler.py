"""Django under ASGI, without a thread or a database connection for each waiting request."""

import asyncio
import io
import logging
import random
import time
from functools import lru_cache, partial
from typing import Any, cast

from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import ResolverMatch, resolve
from django.utils.http import http_date

from games.api import offline
from spades_api.core import billing, clock
from spades_api.core.api import problems
from spades_api.core.errors import ErrorCode, Refusal
from spades_api.server import logs, metrics
from spades_api.server.admission import PLAY_PATH, Admission
from spades_api.server.fairness import Caller

SLOW_SECONDS = 2
REFUSAL_SECONDS = 1
"""A refusal for lack of room is held this long, or a client that asks again at once would take the loop."""

logger = logging.getLogger(__name__)
_resolve_again = lru_cache(maxsize=4096)(resolve)
"""A game's moves keep coming to the same few paths."""


class Handler(ASGIHandler):
    """Runs middleware and view in one hop to a bounded pool, then streams on the event loop.

    Django's own handler gives every request a thread for as long as it lasts, and hops for each
    middleware. This relies on methods that Django does not document; tests/spades_api pins them.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.admission = Admission()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        caller = self.admission.caller(scope)
        try:
            with self.admission.room_for(caller, _most_bytes(scope) // settings.MAX_BODY_BYTES):
                await self._serve(caller, scope, receive, send)
        except Refusal as refusal:
            await asyncio.sleep(REFUSAL_SECONDS)
            await self.send_response(self._refuse(scope, refusal), send)

    async def _serve(self, caller: Caller, scope: dict[str, Any], receive: Any, send: Any) -> None:
        body, most = bytearray(), _most_bytes(scope)
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            if len(body) > most or not message.get("more_body"):
                break

        respond = partial(self._respond, scope, body, time.perf_counter())
        response, player = await self.admission.run(caller, scope, respond)
        if player and player != caller.player:
            self.admission.remember(scope, player)
        if not response.streaming:
            await self.send_response(response, send)
            return
        try:
            await self._stream(Caller(caller.address, player), response, receive, send)
        finally:
            response.close()

    async def send_response(self, response: HttpResponseBase, send: Any) -> None:
        response["Date"] = http_date(clock.now().timestamp())  # the clock that deadlines are on
        await super().send_response(response, send)

    def _respond(
        self, scope: dict[str, Any], body: bytearray, arrived: float
    ) -> tuple[HttpResponseBase, object]:
        """The answer, and the id of the player whose token it was, if any."""
        if len(body) > (most := _most_bytes(scope)):
            refusal = Refusal(ErrorCode.TOO_LARGE, f"The body is over {most} bytes.")
            return self._refuse(scope, refusal), None
        signals.request_started.send(sender=type(self), scope=scope)
        request, _ = self.create_request(scope, io.BytesIO(body))
        if request is None:
            refusal = Refusal(ErrorCode.BAD_REQUEST, "The query string is not UTF-8.")
            return self._refuse(scope, refusal), None
        request.META["CONTENT_LENGTH"] = str(len(body))  # without it, DRF reads a chunked body as empty
        response = self._observed_response(request, arrived)
        player = request.user.pk if getattr(request, "auth", None) else None
        if isinstance(response, StreamingHttpResponse) and response.is_async:
            signals.request_finished.send(sender=type(self))
            return response, player
        try:
            return _buffered(response) if isinstance(response, StreamingHttpResponse) else response, player
        finally:
            response.close()

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        if not PLAY_PATH.fullmatch(request.path_info):
            return super().resolve_request(request)
        request.resolver_match = _resolve_again(request.path_info)
        return request.resolver_match

    def _refuse(self, scope: dict[str, Any], refusal: Refusal) -> HttpResponseBase:
        """An answer that no middleware has seen, which a page on another origin must be able to read."""
        request = self.request_class(scope | {"query_string": b""}, io.BytesIO())
        return cast(HttpResponseBase, CorsMiddleware(lambda request: problems.problem(refusal))(request))

    def _observed_response(self, request: HttpRequest, arrived: float) -> HttpResponseBase:
        request_id = f"{random.getrandbits(64):016x}"
        context = logs.current_request.set((request_id, request))
        try:
            response = self.get_response(request)
            response["X-Request-ID"] = request_id
            seconds, route, status = (
                time.perf_counter() - arrived,
                logs.route_of(request),
                response.status_code,
            )
            metrics.REQUEST_SECONDS.labels(request.method, route, status).observe(seconds)
            level = logging.WARNING if seconds > SLOW_SECONDS else logging.INFO
            logger.log(level, "%s %s %d %.0f ms", request.method, route, status, seconds * 1000)
            return response
        finally:
            logs.current_request.reset(context)

    async def _stream(self, caller: Caller, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Send until the response ends or the client goes."""
        bill = billing.start()

        async def paced(message: dict[str, Any]) -> None:
            await send(message)
            if size := len(message.get("body", b"")):
                await self.admission.pace(caller, size, bill.settle())

        sending = asyncio.ensure_future(self.send_response(response, paced))
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: sending.cancel())
        try:
            await asyncio.wait([sending])
        finally:
            leaving.cancel()
        if not sending.cancelled():
            sending.result()


def _most_bytes(scope: dict[str, Any]) -> int:
    return offline.MAX_BYTES if scope["path"] == "/api/v1/games/offline/" else settings.MAX_BODY_BYTES


def _buffered(response: StreamingHttpResponse) -> HttpResponse:
    """A static file, read here so that the event loop never touches the disk."""
    return HttpResponse(response.getvalue(), status=response.status_code, headers=response.headers)
