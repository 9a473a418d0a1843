import math
import random
from dataclasses import replace

import numpy as np
import pytest

from bots.expert import appraise, choose
from bots.expert.appraisal import trained_for
from bots.expert.candidates import candidates_of
from bots.expert.features import features
from bots.expert.policy import WEIGHTS
from bots.expert.position import position_of
from bots.strategies import hard
from games.engine import PRESETS, Rules, view
from tests.bots.expert.playouts import RULE_SETS, playout

EXTREMES = {
    "huge": Rules.of(target_score=2000, nil_points=10_000, bag_limit=1000, bag_penalty=10_000),
    "tiny": Rules.of(target_score=50, losing_score=-1, nil_points=1, bag_limit=1, minimum_bid=13),
}


@pytest.mark.parametrize("rules", (RULE_SETS | EXTREMES).values(), ids=RULE_SETS | EXTREMES)
def test_every_legal_move_is_appraised_once_with_the_best_first(rules):
    for state, _, _ in playout(rules, seed=3, rounds=1):
        seen = view(state, state.turn)
        appraisals = appraise(seen, random.Random(0), effort=0)
        values = [each.value for each in appraisals]
        assert len(appraisals) == len(seen.legal.moves)
        assert {each.move for each in appraisals} == set(seen.legal.moves)
        assert values == sorted(values, reverse=True)
        assert all(map(math.isfinite, values))


def test_the_same_view_and_seed_give_the_same_values_and_the_move_is_the_top_hint():
    phases = set()
    for state, _, _ in playout(RULE_SETS["always-blind"], seed=6, rounds=1):
        seen = view(state, state.turn)
        # Play-outs are slow, so they are left to the first turn of each phase and the last tricks.
        effort = 0.2 if seen.phase not in phases or 0 < len(seen.hand) <= 4 else 0
        phases.add(seen.phase)
        appraisals = appraise(seen, random.Random(7), effort=effort)
        assert appraisals == appraise(seen, random.Random(7), effort=effort)
        assert choose(seen, random.Random(7), effort=effort) == appraisals[0].move
    assert phases == {"blind", "bidding", "passing", "playing"}


@pytest.mark.parametrize("rules", EXTREMES.values(), ids=EXTREMES)
def test_under_rules_far_outside_its_training_it_plays_as_hard_does(rules):
    for state, _, _ in playout(rules, seed=3, rounds=1):
        seen = view(state, state.turn)
        assert choose(seen, random.Random(0)) == hard.choose(seen, random.Random(0))


def test_it_is_trained_for_every_preset():
    assert all(trained_for(preset.rules()) for preset in PRESETS.values())


def test_a_seat_off_turn_has_nothing_to_appraise():
    state, _, _ = next(playout(Rules.of(), seed=0, rounds=1))
    assert appraise(view(state, (state.turn + 1) % 4), random.Random(0)) == []


def test_features_are_the_same_whatever_the_other_hands_hold():
    """In training a batch holds every hand, so this is what keeps the policy honest there."""
    rng = np.random.default_rng(0)
    for state, _, _ in playout(Rules.of(), seed=5, rounds=1):
        position = position_of(view(state, state.turn))
        hands = rng.integers(1 << 13, size=(1, 4, 4), dtype=np.int32)
        hands[0, position.turn[0]] = position.hand[0]
        filled = replace(position, hands=hands)
        for unfilled, with_hands in zip(
            features(position, candidates_of(position)), features(filled, candidates_of(filled)), strict=True
        ):
            np.testing.assert_array_equal(unfilled, with_hands)


def test_the_weights_are_under_ten_megabytes_and_load_without_pickle():
    assert WEIGHTS.stat().st_size < 10_000_000
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        assert all(np.isfinite(stored[name]).all() for name in stored.files if name != "provenance")
