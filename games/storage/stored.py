"""A table with the people at it, as it is loaded. These shapes need no Django."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from uuid import UUID

from games.table.outcomes import Results
from games.table.state import Table


@dataclass(frozen=True, slots=True)
class Person:
    """A player, as others see them. `is_bot` marks a program that plays through the API."""

    id: UUID
    name: str
    is_bot: bool
    avatar: str

    @classmethod
    def columns(cls, relation: str) -> list[str]:
        """For `values_list`, to read one through a foreign key."""
        return [f"{relation}__{each.name}" for each in fields(cls)]


@dataclass(frozen=True, slots=True)
class Seen:
    """All that was read of a game, as the database gave it. A write can check that it still stands."""

    snapshot: bytes
    cast: str


@dataclass(frozen=True, slots=True)
class StoredGame:
    table: Table
    people: dict[int, Person]
    """By seat. A deleted player's seat is missing."""
    results: Results = field(default_factory=dict)
    playing_forced: Collection[UUID] = ()
    """Those of `people` who have their forced cards played for them. Only `load` fills it."""
    kept_for: dict[int, Person] = field(default_factory=dict)
    """By seat."""
    name: str = ""
    ratings: dict[int, int | None] = field(default_factory=dict)
    """By seat, today's rating in the game's mode, if its person has one."""
    followed: Collection[UUID] = ()
    """Those whose turns may have to be told to a device or a service. Only `load` fills it."""
    seen: Seen | None = field(default=None, compare=False)
    """Only `load` fills it."""
