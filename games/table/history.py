"""The play that stands in a log, once what was undone is left out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import get_args

from games import engine
from games.engine import events as play
from games.table import events, visibility
from games.table.events import Entry

NEEDS = (*get_args(play.Event), events.MovesUndone, events.PracticeStarted)
"""The events that this module reads."""


def standing(log: Iterable[Entry]) -> list[Entry]:
    """A log less each undo, and everything that it went back over. The log may be partial or redacted."""
    kept: list[Entry] = []
    for entry in log:
        event: object = entry.event
        if isinstance(event, events.MovesUndone | visibility.MovesUndone):
            while kept and kept[-1].sequence > event.back_to:
                kept.pop()
        else:
            kept.append(entry)
    return kept


def play_in(log: Iterable[Entry]) -> list[play.Event]:
    return [entry.event for entry in standing(log) if isinstance(entry.event, play.Event)]


@dataclass(frozen=True, slots=True)
class Decision:
    """A move that was one of several, and the game just before it."""

    sequence: int
    before: engine.State
    move: engine.Move
    by: play.Mover


def decisions(game: engine.State, log: Iterable[Entry], seat: int) -> list[Decision]:
    """A seat's standing decisions in a game's whole log. Those that a practice game copied are left out."""
    state, found = engine.State.new(game.rules, game.secret), list[Decision]()
    for entry in standing(log):
        made = play.move_of(entry.event)
        if made and made[0] == seat and engine.legal(state, seat).is_a_choice:
            found.append(Decision(entry.sequence, state, *made[1:]))
        if isinstance(entry.event, play.Event):
            state = engine.evolve(state, entry.event)
        elif isinstance(entry.event, events.PracticeStarted):
            found.clear()
    return found
