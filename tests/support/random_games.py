"""Random rules, and random games under them, with no database."""

import random
from typing import get_args, get_type_hints

from hypothesis import strategies as st

from games import engine
from games.engine import AgainstRules, Rules, State

_HINTS = get_type_hints(Rules)
_CHOICES = {
    "target_score": [50, 120, 500],
    "losing_score": [None, -50, -200],
    "nil_points": [None, 50, 100, 100],
    "bag_limit": [None, 1, 5, 10],
    "bag_penalty": [0, 50, 100],
    "minimum_bid": [0, 0, 1, 4, 13, 17],
    "round_limit": [1, 2, 3],
    "players": [4, 3],
    "blind_nil_margin": [0, 0, 20, 100],
    "boston_bonus": [100],
}


def _random_rules(seed):
    """Each option in turn is given a random value, which is kept if the combination can be played."""
    rng = random.Random(seed)
    mode, options = rng.choice(["partnership", "partnership", "cutthroat"]), {}
    for name in rng.sample(list(Rules().options), len(Rules().options)) + ["blind_nil_pass"] * 2:
        value = rng.choice(_CHOICES.get(name) or get_args(_HINTS[name]) or [False, True])
        try:
            Rules.of(mode, **options | {name: value})
        except AgainstRules:
            continue
        options[name] = value
    return Rules.of(mode, **options)


accepted_rules = st.integers(0, 2**32).map(_random_rules)


def random_game(rules, seed):
    """Each state of a game of random moves, with the events that led to it."""
    rng, state = random.Random(seed), State.new(rules, f"secret-{seed}")
    events = engine.start(state)
    while True:
        state = engine.replay(state, events)
        yield state, events
        if state.ending:
            return
        events = engine.decide(state, state.turn, rng.choice(engine.legal(state, state.turn).moves))
