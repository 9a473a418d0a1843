"""Hints and reviews: the expert's opinion of a seat's decisions, from what that seat could see.

No Django: these run in a thinking process.
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bots.expert import appraise
from games import engine
from games.engine import Card, Move, Played, SeatView, move_codec
from games.engine.events import Event, move_of
from games.engine.state import Phase

MOST_OPTIONS = 5
MOST_MISTAKES = 10
LEAST_LOSS = 1.0
"""Points. A smaller loss is within the error of the estimate, and is not called a mistake."""


@dataclass(frozen=True, slots=True)
class Option:
    """A move and its estimated value in points. One of `bid`, `card`, `cards` and `nil` is set."""

    value: float
    bid: int | None = None
    card: Card | None = None
    cards: tuple[Card, ...] | None = None
    nil: bool | None = None
    keep: bool | None = None
    blind_bid: int | None = None
    redeal: bool | None = None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision, as you saw it, and what a better move was worth. `trick_number` is null before play."""

    round: int
    phase: Phase
    trick_number: int | None
    hand: tuple[Card, ...]
    trick: tuple[Played, ...]
    bids: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    played: Option
    better: Option
    loss: float


@dataclass(slots=True)
class Findings:
    decisions: int
    total_loss: float
    mistakes: list[Mistake]


def hint(view: SeatView) -> list[Option]:
    """The best few moves, best first."""
    return list(_options(view).values())[:MOST_OPTIONS]


def review(decisions: Iterable[tuple[SeatView, Move]]) -> Findings:
    judged = [_judge(view, move) for view, move in decisions if len(view.legal.moves) > 1]
    worst = sorted((each for each in judged if each.loss >= LEAST_LOSS), key=lambda each: -each.loss)
    return Findings(len(judged), round(sum(each.loss for each in judged), 1), worst[:MOST_MISTAKES])


def decisions_of(state: engine.State, log: Iterable[object], seat: int) -> Iterator[tuple[SeatView, Move]]:
    """The moves that a seat's own person made, from a new game's `state`, each with their view before it."""
    for event in log:
        if (made := move_of(event)) and (made[0], made[2]) == (seat, "player"):
            yield engine.view(state, seat), made[1]
        if isinstance(event, Event):
            state = engine.evolve(state, event)


def _judge(view: SeatView, move: Move) -> Mistake:
    options = _options(view)
    played, better = options[move], next(iter(options.values()))
    return Mistake(
        round=view.round_number,
        phase=view.phase,
        trick_number=sum(view.tricks_won) + 1 if view.phase == "playing" else None,
        hand=view.hand,
        trick=view.trick,
        bids=view.bids,
        tricks_won=view.tricks_won,
        played=played,
        better=better,
        loss=round(better.value - played.value, 1),
    )


def _options(view: SeatView) -> dict[Move, Option]:
    # A fixed seed, so that a review agrees with the hint that was given for the same turn.
    return {
        each.move: _option(view, each.move, round(each.value, 1)) for each in appraise(view, random.Random(0))
    }


def _option(view: SeatView, move: Move, value: float) -> Option:
    return Option(value, **move_codec.write(move, "api", view.rules.pack.sorted))
