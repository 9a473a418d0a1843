"""Short ways to reach a position."""

from dataclasses import replace

from games.engine import Played, Rules, State, replay, start
from games.engine.events import RoundDealt


def dealt(*hands, **options):
    """These hands, with seat 0 to lead and no bids."""
    state = State.new(Rules.of(**options), "secret")
    return replay(state, [RoundDealt(1, 3, tuple(tuple(hand.split()) for hand in hands), bidding=False)])


def opened(mode="partnership", scores=None, **options):
    state = State.new(Rules.of(mode, **options), "secret")
    state = replace(state, scores=scores or state.scores)
    return replay(state, start(state))


def trick(cards):
    return [Played(seat, card) for seat, card in enumerate(cards.split())]
