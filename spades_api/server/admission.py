"""Whose a request is, whether there is room for it, and which threads run it when."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Hashable, Iterator, MutableMapping
from concurrent.futures import Future
from typing import Any

from django.conf import settings

from games.api import moves
from spades_api.core import billing, threads, trouble
from spades_api.core.addresses import client_address
from spades_api.core.errors import ErrorCode, Refusal, TooMany
from spades_api.core.reasons import LimitReason
from spades_api.core.tally import Tally
from spades_api.core.waiting import AWAITED
from spades_api.server.fairness import Caller, FairQueue

MOST_OPEN_FOR_A_CALLER = 800
"""Requests and streams. A hundred browsers with no token yet open six connections each."""
MOST_OPEN_FOR_AN_ADDRESS = 1600
MOST_AT_WORK = 5000
"""Requests that wait for a thread or have one, from everyone together."""
TOKENS_REMEMBERED = 50_000
LONGEST_WAIT_SECONDS = 5
"""For what a request needs from the outside world."""
FRAME_SECONDS, BYTE_SECONDS = 100e-6, 0.1e-6
"""What it costs to render and send part of a stream."""

_MOVES = FairQueue(address_share=0.4, player_share=0.15, overhead=0.0003)
_GENERAL = FairQueue(address_share=0.25, player_share=0.1, overhead=0.0003)
_STREAMS = FairQueue(address_share=0.15, player_share=0.1, overhead=0)
# Hashing leaves the interpreter free, so it may take all of its thread. The overhead slows the rest.
_PASSWORDS = FairQueue(address_share=1, player_share=1, overhead=0.02)
PLAY_PATH = re.compile(f"/api/v1/games/[^/]+/({'|'.join(moves.ROUTES)})?|/healthz")
"""A move, or a look at a game: all that playing needs, and each always cheap."""
_PASSWORD_PATH = re.compile(
    r"/api/v1/(auth/(register|login|reset-password|verify-email)|me/(password|email|delete))/"
    r"|/api/v1/me/identities/([^/]+/unlink/)?"
    r"|/admin/(login|password_change)/"
)


class Admission:
    """One for the process. Only the limit on all work applies when `SPADES_RATE_LIMITS` is off."""

    def __init__(self) -> None:
        self._players: dict[int, Hashable] = {}
        self._open = Tally[Hashable]()
        self._at_work = 0

    def caller(self, scope: MutableMapping[str, Any]) -> Caller:
        """A token names a player only once it has worked here, or each made-up one would get a share."""
        forwarded = b",".join([value for name, value in scope["headers"] if name == b"x-forwarded-for"])
        address = client_address((scope["client"] or [""])[0], forwarded.decode("latin-1"))
        return Caller(address, self._players.get(_token(scope)))

    def remember(self, scope: MutableMapping[str, Any], player: Hashable) -> None:
        if len(self._players) > TOKENS_REMEMBERED:
            self._players.clear()
        self._players[_token(scope)] = player

    @contextlib.contextmanager
    def room_for(self, caller: Caller, places: int = 1) -> Iterator[None]:
        """Holds a place while a request or its stream lasts, or several for one that may have a long body."""
        if self._at_work >= MOST_AT_WORK:
            trouble.report("This web process", "it has more requests waiting than it can take.")
            raise Refusal(ErrorCode.UNAVAILABLE)
        if settings.RATE_LIMITS and (
            self._open[caller] >= MOST_OPEN_FOR_A_CALLER
            or self._open[caller.address] >= MOST_OPEN_FOR_AN_ADDRESS
        ):
            raise TooMany(5, LimitReason.TOO_MANY_OPEN_REQUESTS)
        self._open.add(caller, places)
        self._open.add(caller.address, places)
        try:
            yield
        finally:
            self._open.remove(caller, places)
            self._open.remove(caller.address, places)

    async def run[T](self, caller: Caller, scope: MutableMapping[str, Any], work: Callable[[], T]) -> T:
        """Do a request's work on a thread when its turn comes, and again if it had to wait for something."""
        awaited: list[Future[None]] = []
        scope[AWAITED] = awaited
        result = await self._run(caller, scope, work)
        del scope[AWAITED]
        if not awaited:
            return result
        await asyncio.wait(map(asyncio.wrap_future, awaited), timeout=LONGEST_WAIT_SECONDS)
        return await self._run(caller, scope, work)

    async def _run[T](self, caller: Caller, scope: MutableMapping[str, Any], work: Callable[[], T]) -> T:
        queue, pool = _route(scope)
        loop = asyncio.get_running_loop()
        self._at_work += 1
        try:
            if not settings.RATE_LIMITS:
                return await loop.run_in_executor(pool, work)
            async with queue.turn(caller):
                result, seconds = await loop.run_in_executor(pool, billing.timed, work)
                queue.charge(caller, seconds + queue.overhead)
                return result
        finally:
            self._at_work -= 1

    async def pace(self, caller: Caller, size: int, reading: float) -> None:
        """After sending part of a stream. One whose caller owes too much waits its turn."""
        if settings.RATE_LIMITS:
            async with _STREAMS.turn(caller) if _STREAMS.must_wait(caller) else contextlib.nullcontext():
                _STREAMS.charge(caller, reading + FRAME_SECONDS + size * BYTE_SECONDS)


def _token(scope: MutableMapping[str, Any]) -> int:
    return hash(tuple([value for name, value in scope["headers"] if name == b"authorization"]))


def _route(scope: MutableMapping[str, Any]) -> tuple[FairQueue, threads.Pool]:
    if PLAY_PATH.fullmatch(scope["path"]):
        return _MOVES, threads.moves
    if scope["method"] == "POST" and _PASSWORD_PATH.fullmatch(scope["path"]):
        return _PASSWORDS, threads.passwords
    return _GENERAL, threads.general
