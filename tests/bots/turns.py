"""Seeded positions under random rules, reached by random moves."""

from functools import cache
from random import Random
from typing import get_args

from games.engine import Refusal, Rules, State, decide, legal, replay, start
from games.engine.cards import DeckName

_USUALLY_OFF = (False, False, True)
OPTIONS = {
    "target_score": (50, 500, 2000),
    "losing_score": (None, -1, -200),
    "nil_points": (None, 1, 100, 10_000),
    "failed_nil_tricks": ("bags", "ignored", "help_partner"),
    "bag_limit": (None, 1, 10, 1000),
    "bag_penalty": (0, 100, 10_000),
    "bags_carry_over": (False, True),
    "minimum_bid": (0, 0, 4, 13),
    "tiebreak": ("highest", "extra_round"),
    "round_limit": (None, 1, 5),
    "players": (3, 4, 4),
    "deck": get_args(DeckName),
    "bidding": ("standard", "standard", "whiz", "mirror", "suicide"),
    "blind_nil": (False, True, True),
    "blind_nil_margin": (0, 0, 100),
    "blind_nil_pass": (False, True, True),
    "ten_for_200": _USUALLY_OFF,
    "boston": ("none", "bonus", "win"),
    "boston_bonus": (1, 200),
    "set_scores_nothing": _USUALLY_OFF,
    "spades_lead_freely": _USUALLY_OFF,
    "first_round_bids_itself": _USUALLY_OFF,
}


def _random_rules(rng):
    mode = rng.choice(["partnership", "partnership", "cutthroat"])
    while True:
        try:
            return Rules.of(mode, **{name: rng.choice(values) for name, values in OPTIONS.items()})
        except Refusal:
            continue


@cache
def turns(games):
    """Every turn of each game's first round, and its second up to the first card."""
    found = []
    for seed in range(games):
        rng = Random(seed)
        state = State.new(_random_rules(rng), str(seed))
        state = replay(state, start(state))
        while not state.ending and (state.round.number == 1 or not state.round.plays):
            found.append(state)
            state = replay(state, decide(state, state.turn, rng.choice(legal(state, state.turn).moves)))
    return found
