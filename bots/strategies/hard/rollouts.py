"""What `fitting` learns from: positions from self-play, and how the round ended after each move tried."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bots.strategies import hard
from bots.strategies.hard.bidding import appraise_bids
from bots.strategies.hard.drawing import keeps_for_nil
from bots.strategies.hard.outlook import Outlook
from bots.strategies.hard.play import rank_cards
from games.engine import Bid, Draw, Move, Play, Rules, SeatView, State, decide, evolve, replay, start, view
from games.engine.events import RoundScored

CARDS_TRIED = 4
TRIAL_NILS = 0.15
"""How often a nil that was considered and turned down is bid anyway, to learn whether it stands. With two
players, it is also how often one of them draws for a nil and bids it."""

# Solving the endings would treble the time, and seldom changes which of two earlier cards is better.
_as_usual = replace(hard.choose, play=lambda seen, rng: rank_cards(seen)[0])


class RoundEnd(NamedTuple):
    bids: tuple[int | None, ...]
    tricks: tuple[int, ...]
    worth: float
    """To the side that made the move, by `Outlook.worth`."""


class Sample(NamedTuple):
    view: SeatView
    ends: dict[Move, RoundEnd]


def sample_game(rules: Rules, secret: str, cards: bool) -> list[Sample]:
    """Every bid of one game, and with `cards` some turns to play, each with several cards played out."""
    rng, state, found = Random(secret), State.new(rules, secret), []
    state = replay(state, start(state))
    while not state.ending:
        samples, state = _sample_round(state, rng, cards)
        found += samples
    return found


def _sample_round(state: State, rng: Random, cards: bool) -> tuple[list[Sample], State]:
    made: list[tuple[Sample, Move]] = []
    trial_seat = rng.randrange(2) if state.rules.players == 2 and rng.random() < TRIAL_NILS else None

    def choose(state: State, seen: SeatView) -> Move:
        if seen.top_card and seen.seat == trial_seat:
            return Draw(keeps_for_nil(seen, seen.top_card))
        if seen.legal.bids:
            worth = appraise_bids(seen)
            trial = seen.seat == trial_seat or (0 in worth and rng.random() < TRIAL_NILS)
            made.append((Sample(seen, {}), Bid(0 if trial else max(worth, key=worth.__getitem__))))
            return made[-1][1]
        # Early positions are slow to play out and tell little, and those with a nil are rare.
        wanted = cards and seen.legal.cards and rng.random() < (5 if 0 in seen.bids else 3) / len(seen.hand)
        if not wanted or len(ranked := rank_cards(seen)) < 2:
            return _as_usual(seen, rng)
        ends: dict[Move, RoundEnd] = {}
        for card in ranked[1:2] + rng.sample(ranked[2:], min(len(ranked), CARDS_TRIED) - 2):
            after = replay(state, decide(state, seen.seat, Play(card)))
            ends[Play(card)] = _round_end(seen, _finish_round(after, lambda _, seen: _as_usual(seen, rng))[0])
        made.append((Sample(seen, ends), Play(ranked[0])))
        return made[-1][1]

    finished, scored = _finish_round(state, choose)
    for sample, move in made:
        sample.ends[move] = _round_end(sample.view, finished)
    return [sample for sample, _ in made], scored


def _finish_round(state: State, choose: Callable[[State, SeatView], Move]) -> tuple[State, State]:
    """The state after the round's last trick, and the state once it is scored."""
    while True:
        assert state.turn is not None
        events = decide(state, state.turn, choose(state, view(state, state.turn)))
        for index, event in enumerate(events):
            if isinstance(event, RoundScored):
                return state, replay(state, events[index:])
            state = evolve(state, event)


def _round_end(seen: SeatView, finished: State) -> RoundEnd:
    assert finished.round
    bids, tricks = finished.round.bids, finished.round.tricks_won
    return RoundEnd(bids, tricks, Outlook.of(seen).worth(bids, tricks))
