"""The play that stands in a log, once what was undone is left out."""

from collections.abc import Iterable, Iterator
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


def can_be_undone(
    before: engine.State, seat: int, by: play.Mover, turn: events.TurnStarted | None = None
) -> bool:
    """Whether an undo stops at a move: its person chose it from several. Its `turn` saves listing them."""
    if by != "player":
        return False
    if turn and turn.legal_cards:
        return len(turn.legal_cards) > 1
    return engine.legal(before, seat).is_a_choice


@dataclass(frozen=True, slots=True)
class Decision:
    """A move that was one of several, and the game just before it."""

    sequence: int
    before: engine.State
    move: engine.Move
    by: play.Mover


def steps(game: engine.State, log: Iterable[Entry]) -> Iterator[tuple[Entry, engine.State, engine.State]]:
    """Each standing entry of a game's whole log, with the game before it and after it."""
    after = engine.State.new(game.rules, game.secret)
    for entry in standing(log):
        before = after
        if isinstance(entry.event, play.Event):
            after = engine.evolve(before, entry.event)
        yield entry, before, after


def decisions(game: engine.State, log: Iterable[Entry], seat: int) -> list[Decision]:
    """Those of a seat's person, less any from before they dropped in or that a practice game copied."""
    found = list[Decision]()
    for entry, before, _ in steps(game, log):
        made = play.move_of(entry.event)
        if made and made[0] == seat and made[2] != "bot" and engine.legal(before, seat).is_a_choice:
            found.append(Decision(entry.sequence, before, *made[1:]))
        elif isinstance(entry.event, events.PracticeStarted):
            found.clear()
    return found
