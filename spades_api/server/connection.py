"""One HTTP connection, with the limits that uvicorn leaves to a proxy.

This overrides callbacks that uvicorn does not document; tests/spades_api/test_connections.py pins them.
"""

import asyncio
from typing import Any

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from spades_api.core.addresses import client_address
from spades_api.core.api import problems
from spades_api.core.errors import ErrorCode, Refusal
from spades_api.core.reasons import LimitReason
from spades_api.core.tally import Tally

MAX_HEADER_BYTES = 32 * 1024
MAX_HEADERS = 100
MAX_REQUEST_BYTES = 2**20
"""A body that is too large is read this far, so that its sender can finish and read the 413."""
MAX_PIPELINED = 16
REQUEST_SECONDS = 15
"""To send a whole request, from its first byte or from connecting."""
READ_SECONDS = 60
"""To make room for more of an answer."""
MOST_FROM_AN_ADDRESS = 2000

_TOO_MANY_HEADERS = Refusal(
    ErrorCode.TOO_LARGE, f"The headers are over {MAX_HEADER_BYTES} bytes, or {MAX_HEADERS} lines."
)
_connections = Tally[str]()


class Connection(HttpToolsProtocol):
    _sending: asyncio.TimerHandle | None = None
    _reading: asyncio.TimerHandle | None = None
    _received = 0
    """Bytes of a request that is not yet whole."""
    _in_headers = True
    _fault = Refusal(ErrorCode.BAD_REQUEST, "The request is not HTTP.")

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = client_address(self.client[0] if self.client else "")
        _connections.add(self._address)
        self._sending = self.loop.call_later(REQUEST_SECONDS, self._too_slow)
        if (
            settings.RATE_LIMITS
            and not settings.PROXIES
            and _connections[self._address] > MOST_FROM_AN_ADDRESS
        ):
            self._refuse(Refusal(LimitReason.TOO_MANY_CONNECTIONS))

    def connection_lost(self, exc: Exception | None) -> None:
        _connections.remove(self._address)
        for timer in (self._sending, self._reading):
            if timer:
                timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes | memoryview) -> None:
        self._received += len(data)
        super().data_received(data)
        if self._in_headers and self._received > MAX_HEADER_BYTES:
            self._refuse(_TOO_MANY_HEADERS)
        elif self._received > MAX_REQUEST_BYTES:
            self.transport.close()
        elif self._received and not self._sending:
            self._sending = self.loop.call_later(REQUEST_SECONDS, self._too_slow)

    def on_message_begin(self) -> None:
        self._received = self._received or 1  # it began in the same read in which another ended
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        super().on_header(name, value)
        if len(self.headers) > MAX_HEADERS:
            self._stop_parsing(_TOO_MANY_HEADERS)

    def on_headers_complete(self) -> None:
        if len(self.url) + sum([len(name) + len(value) for name, value in self.headers]) > MAX_HEADER_BYTES:
            self._stop_parsing(_TOO_MANY_HEADERS)
        if len(self.pipeline) >= MAX_PIPELINED:
            self._stop_parsing(
                Refusal(ErrorCode.THROTTLED, "Wait for an answer before you send more requests.")
            )
        self._in_headers = False
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_headers, self._received = True, 0
        if self._sending:
            self._sending.cancel()
            self._sending = None
        if self.cycle.response_complete:  # answered early, so uvicorn will not time its idleness
            self._sending = self.loop.call_later(REQUEST_SECONDS, self._too_slow)
        super().on_message_complete()

    def pause_writing(self) -> None:
        self._reading = self.loop.call_later(READ_SECONDS, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._reading:
            self._reading.cancel()
        super().resume_writing()

    def send_400_response(self, msg: str) -> None:
        self._refuse(self._fault)

    def _stop_parsing(self, fault: Refusal) -> None:
        """uvicorn answers an error in a callback with `send_400_response`."""
        self._fault = fault
        raise ValueError(fault.message)

    def _too_slow(self) -> None:
        if self._received:
            self._refuse(
                Refusal(ErrorCode.TOO_SLOW, f"The request took over {REQUEST_SECONDS} seconds to arrive.")
            )
        self.transport.close()

    def _refuse(self, refusal: Refusal) -> None:
        """Close, after saying why unless that could be taken for part of another answer."""
        cycle: Any = self.cycle
        mine_to_answer = cycle is None or (
            cycle.response_complete if self._in_headers else not cycle.response_started
        )
        if mine_to_answer and not self.pipeline and not self.transport.is_closing():
            response = problems.problem(refusal, 431 if refusal is _TOO_MANY_HEADERS else None)
            response["Connection"] = "close"
            self.transport.write(
                f"HTTP/1.1 {response.status_code} {response.reason_phrase}\r\n".encode()
                + response.serialize()
            )
        self.transport.close()
