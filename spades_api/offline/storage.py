"""Games as the device keeps them: each a log in the database's own format, and a snapshot."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol
from uuid import UUID

import msgspec

from games.records import files
from games.storage import codec
from games.storage.stored import Person, StoredGame
from games.table import evolving
from games.table.events import Entry
from games.table.rounds import rounds_of
from games.table.state import OPEN, Table
from spades_api.core.errors import found

ME = UUID(int=1)
"""The one person at every table. Which player that is matters only when a game is sent in."""


class Shelf(Protocol):
    """`offline/shelf.js`. Everything crosses as JSON."""

    async def covers(self) -> str:
        """The `Cover` of each of this player's games, newest first."""

    async def read(self, game_id: str, after: int) -> str:
        """A `Record` with the rows after a sequence, or null."""

    async def write(self, record: str) -> bool:
        """False, with nothing written, if another tab has taken one of the sequences."""

    async def review(self, game_id: str) -> str | None: ...

    async def keepReview(self, game_id: str, review: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Cover:
    """What is kept beside a log. This is stored: a field may be added with a default, never changed."""

    id: UUID
    version: int
    created_at: datetime
    snapshot: bytes
    over: bool
    unsent: Any = None
    """The game file, from the game's end until the server has it."""


@dataclass(frozen=True, slots=True)
class Record:
    cover: Cover
    rows: list[codec.Row]


@dataclass(frozen=True, slots=True)
class Game:
    table: Table
    log: Sequence[Entry] = ()

    @property
    def seat(self) -> int:
        return self.table.seat_of(ME)

    @property
    def stored(self) -> StoredGame:
        return StoredGame(self.table, {self.seat: Person(ME, "You", is_bot=False, avatar="")})

    @property
    def file(self) -> dict[str, Any]:
        return files.as_file(self.stored, self.log, self.seat)

    def read(self, *, after: int, only: Iterable[type], limit: int | None = None) -> list[Entry]:
        kinds = tuple(only)
        return [entry for entry in self.log[after:] if isinstance(entry.event, kinds)][:limit]

    def read_round(self, number: int) -> Sequence[Entry]:
        """The entries from a round's first deal on."""
        return self.log[rounds_of(self.log)[number - 1].first_sequence - 1 :]


@dataclass(slots=True)
class Storage:
    shelf: Shelf
    _logs: dict[UUID, Sequence[Entry]] = field(default_factory=dict)
    """As much as has been read of the last game's. A log only grows, so this is never wrong."""

    async def load(self, game_id: UUID) -> Game:
        known = self._logs.get(game_id, ())
        answer = await self.shelf.read(str(game_id), len(known))
        record = found(msgspec.json.decode(answer, type=Record | None))
        log = (*known, *codec.decode_entries(record.rows))
        self._logs = {game_id: log}
        return Game(_snapshot(record.cover) or evolving.replay(game_id, log), log)

    async def all(self) -> list[Game]:
        """Newest first, and without their logs."""
        covers = msgspec.json.decode(await self.shelf.covers(), type=list[Cover])
        return [Game(_snapshot(cover) or (await self.load(cover.id)).table) for cover in covers]

    async def write(self, game: Game, new: Sequence[Entry]) -> bool:
        """A practice game is not sent in, since most of its play is another game's."""
        table = game.table
        to_send = table.status == "finished" and table.setup.origin == "offline"
        snapshot, over = codec.encode_snapshot(table), table.status not in OPEN
        cover = Cover(
            table.id, table.version, table.created_at, snapshot, over, game.file if to_send else None
        )
        rows = [codec.encode_entry(each) for each in new]
        return await self.shelf.write(msgspec.json.encode(Record(cover, rows)).decode())


def _snapshot(cover: Cover) -> Table | None:
    """None for one that this release cannot read."""
    return codec.snapshot_if_readable(cover.snapshot)
