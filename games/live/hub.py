"""Who in this process is waiting for what."""

import asyncio
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.conf import settings

from accounts.models import Player
from games.engine import SPECTATOR
from games.storage import log
from games.storage.stored import StoredGame
from games.table.events import Entry
from spades_api.core import threads
from spades_api.core.errors import TooMany
from spades_api.core.reasons import LimitReason
from spades_api.core.tally import Tally

RECENT = 16
"""Enough for all that comes between two turns of a seat."""
BATCH = 200
CROWD, CROWD_SECONDS = 20, 0.005


@dataclass(slots=True, eq=False)
class Watcher:
    """One stream or long poll. It queues nothing, so a client that stops reading holds nothing more."""

    topic: UUID
    """A game's id, or the player's own for their notices."""
    player: UUID
    token: str
    seat: int = SPECTATOR
    expected: bool = True
    """Whether anyone cares that they are there."""
    ended: bool = False
    _waiter: asyncio.Future[None] | None = None

    def wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def end(self) -> None:
        self.ended = True
        self.wake()

    async def wait(self) -> None:
        if not self.ended:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter


class Channel:
    """The watchers of one topic, and the last few entries, which they share."""

    __slots__ = ("_reading", "_recent", "beyond_turns", "game", "movers", "topic", "version", "watchers")

    def __init__(self, topic: UUID) -> None:
        self.topic = topic
        self.watchers: list[Watcher] = []
        self.version = 0
        """The latest that has been heard of."""
        self.beyond_turns = 0
        """For a player's notices, the latest version at which more than a turn may have changed."""
        self.game: StoredGame | None = None
        self.movers: dict[str, Player] = {}
        """These two are `memory`'s."""
        self._recent: tuple[Entry, ...] = ()
        self._reading = asyncio.Lock()

    def hear(self, version: int, entries: Sequence[Entry] = ()) -> None:
        recent = self._recent
        if entries and (not recent or entries[0].sequence > recent[-1].sequence + 1):
            self._recent = tuple(entries[-RECENT:])
        elif entries:
            self._recent = (*recent, *[each for each in entries if each.sequence > recent[-1].sequence])[
                -RECENT:
            ]
        if version > self.version:
            self.version = version
            self.wake()

    def hear_news(self, *, beyond_turns: bool) -> None:
        if beyond_turns:
            self.beyond_turns = self.version + 1
        self.hear(self.version + 1)

    def wake(self) -> None:
        _wake(self.watchers)

    async def after(self, sequence: int) -> Sequence[Entry]:
        """The next entries, from the log unless another watcher has just read them."""
        async with self._reading:
            if entries := self.remembered(sequence):
                return entries
            entries = await threads.query(lambda: log.read(self.topic, after=sequence, limit=BATCH))
            if entries:
                self.hear(entries[-1].sequence, entries)
            return entries

    def remembered(self, sequence: int) -> Sequence[Entry]:
        """The entries after a sequence, if the next is still in memory. Any thread may call it."""
        recent = self._recent
        if recent and recent[0].sequence <= sequence + 1 <= recent[-1].sequence:
            return [entry for entry in recent if entry.sequence > sequence]
        return ()


def _wake(watchers: list[Watcher]) -> None:
    """A few at a time, so that a crowd of spectators holds up nobody's move."""
    for watcher in watchers[:CROWD]:
        watcher.wake()
    if rest := watchers[CROWD:]:
        asyncio.get_running_loop().call_later(CROWD_SECONDS, _wake, rest)


@dataclass
class Hub:
    """Only `admit`, `release` and `count` may be called off the event loop."""

    loop: asyncio.AbstractEventLoop | None = None
    channels: dict[UUID, Channel] = field(default_factory=dict)
    came_or_went: set[tuple[UUID, UUID]] = field(default_factory=set)
    missed: set[UUID] = field(default_factory=set)
    """Topics that upkeep must have read again, since a read failed or wake-ups could not be heard."""
    to_recheck: asyncio.Queue[UUID] = field(default_factory=asyncio.Queue)
    """Players whose tokens upkeep must check."""
    closed: bool = False
    _open: Tally[UUID] = field(default_factory=Tally)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def admit(self, player: UUID) -> None:
        with self._lock:
            if settings.RATE_LIMITS and self._open[player] >= settings.MAX_OPEN_STREAMS:
                raise TooMany(5, LimitReason.OPEN_STREAMS_FULL, limit=settings.MAX_OPEN_STREAMS)
            self._open.add(player)

    def release(self, player: UUID) -> None:
        with self._lock:
            self._open.remove(player)

    def count(self) -> int:
        with self._lock:
            return self._open.total()

    def add(self, watcher: Watcher) -> Channel:
        channel = self.channels.get(watcher.topic) or Channel(watcher.topic)
        self.channels[watcher.topic] = channel
        channel.watchers.insert(len(channel.watchers) if watcher.seat == SPECTATOR else 0, watcher)
        self.take_note(watcher)
        watcher.ended = self.closed
        return channel

    def remove(self, watcher: Watcher) -> None:
        channel = self.channels[watcher.topic]
        channel.watchers.remove(watcher)
        self.take_note(watcher)
        if not channel.watchers:
            del self.channels[watcher.topic]

    def take_note(self, watcher: Watcher) -> None:
        """Have upkeep record whether this watcher is still there, unless it is a mere spectator."""
        if watcher.expected:
            self.came_or_went.add((watcher.topic, watcher.player))

    def watchers(self) -> Iterator[Watcher]:
        for channel in self.channels.values():
            yield from channel.watchers

    def close(self) -> None:
        self.closed = True
        for watcher in self.watchers():
            watcher.end()


hub = Hub()
