"""An exported game's positions, for study with no Django. `importing` checks a file and makes it a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.engine import Move, Refusal, Rules, State, decide, move_codec, new_game, replay
from games.engine.events import Mover
from games.table.history import can_be_undone


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    move: Move
    by: Mover
    before: State
    after: State


def turns_of(file: Mapping[str, Any]) -> list[Turn]:
    """Every move of a game file's JSON, less those that were undone. Anything else is a `ValueError`."""
    if not isinstance(file, Mapping):
        raise ValueError("This is not a game as it was exported. Give what `json.load` reads from the file.")
    try:
        return _turns(file)
    except (LookupError, TypeError, AttributeError, Refusal) as error:
        raise ValueError(f"This is not a game as it was exported: {type(error).__name__}: {error}") from error


def _turns(file: Mapping[str, Any]) -> list[Turn]:
    state, turns = new_game(Rules.of(file["mode"], **file.get("rules", {})), file["secret"]), list[Turn]()
    for written in (move for round in file["rounds"] for move in round["moves"]):
        seat = written["seat"]
        if written.get("does") == "undo":
            undone = turns.pop()
            while not can_be_undone(undone.before, seat, undone.by):
                undone = turns.pop()
            state = undone.before
        elif "does" not in written:
            move = move_codec.read(written, "file")
            by = written.get("by", "bot" if file["seats"][seat].get("bot") else "player")
            turns.append(Turn(seat, move, by, state, replay(state, decide(state, seat, move, by))))
            state = turns[-1].after
    return turns
