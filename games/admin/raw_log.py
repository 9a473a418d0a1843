"""Reading what is stored about a game when any part of it may be damaged."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from games.models import Game
from games.storage import codec, log
from games.table.events import Event
from games.table.state import Table


@dataclass(frozen=True, slots=True)
class Line:
    """A row of the log, unredacted. `event` is None if it cannot be decoded."""

    sequence: int
    at: datetime
    type: str
    data: str
    event: Event | None


def lines_of(game: Game) -> list[Line]:
    return lines_by_game([game.pk])[game.pk]


def lines_by_game(game_ids: Collection[UUID], only: Iterable[type] = ()) -> dict[UUID, list[Line]]:
    """Unlike `games.storage.log.read`, this carries on past a row that it cannot decode."""
    return {
        game_id: [
            Line(sequence, at, name, data, _decoded(format, name, data))
            for sequence, at, format, name, data in rows
        ]
        for game_id, rows in log.rows_by_game(game_ids, only).items()
    }


def _decoded(format: int, name: str, data: str) -> Event | None:
    try:
        return codec.decode_event(format, name, data)
    except KeyError, ValueError:
        return None


def damage(game: Game, table: Table | None, lines: list[Line]) -> list[str]:
    """What is plainly wrong, without a replay."""
    faults = [] if table else ["The snapshot cannot be read."]
    if unread := [line.sequence for line in lines if line.event is None]:
        faults.append(f"Events that cannot be read: {len(unread)}, the first at sequence {unread[0]}.")
    if len(lines) != game.version:
        faults.append(f"The game is at version {game.version}, but its log has {len(lines)} events.")
    return faults
