"""Besides its moves the net gives forecasts, which search and the coach rely on."""

from functools import cache

import numpy as np
import pytest

from bots.expert import masks
from bots.expert.batch import ACROSS, ME, Batch, deal, shuffled
from bots.expert.candidates import candidates_of
from bots.expert.policy import shipped_policy
from bots.expert.row_rules import row_rules
from games.engine import PRESETS


def started(preset, size, scores=(0, 0, 0, 0)):
    rules, rng = PRESETS[preset].rules(), np.random.default_rng(0)
    rows, bags = np.repeat(row_rules(rules), size), np.zeros((size, 4), int)
    batch = Batch.start(rules.players, rows, bags + scores, bags, deal(rows["deck"], rules.players, rng))
    if rules.players == 2:
        batch.begin_draw(shuffled(rows["deck"], rng))
    return batch


@cache
def midway_and_finished(preset):
    batch = started(preset, 150, scores=(380, 380, 380, 380) if preset != "two-player" else (380, 380, 0, 0))
    shipped_policy().play(batch, until=batch.seats * 6)
    midway = batch.repeated()
    shipped_policy().play(batch, until=batch.seats * (batch.hand_size + 1))
    return midway, batch


@pytest.mark.parametrize("preset", ["nil-pass", "two-player"])
def test_every_unseen_card_has_one_holder_and_the_true_one_beats_a_guess(preset):
    batch, _ = midway_and_finished(preset)
    chances, unseen = shipped_policy().holders(batch), masks.bits(batch.unseen).reshape(-1, 64)
    held = (
        masks.bits(batch.hands[batch.rows[:, None], batch.seats_from_turn]).reshape(-1, 4, 64)
        * unseen[:, None]
    )
    held[:, ME] = unseen - held.sum(axis=1)
    np.testing.assert_allclose(chances.sum(axis=1), unseen, atol=1e-4)
    assert chances[held == 1].min() > 0
    guess = held.sum(axis=2, keepdims=True) / held.sum(axis=(1, 2), keepdims=True) * (chances > 0)
    guess /= np.maximum(guess.sum(axis=1, keepdims=True), 1e-9)
    assert np.log(chances[held == 1]).mean() > np.log(guess[held == 1]).mean()


def test_a_card_that_was_passed_is_surely_with_the_partner():
    batch, _ = midway_and_finished("nil-pass")
    passed = masks.bits(batch.in_partners_hand).reshape(-1, 64) == 1
    assert passed.any()
    np.testing.assert_allclose(shipped_policy().holders(batch)[:, ACROSS][passed], 1, atol=1e-4)


@pytest.mark.parametrize("preset", ["nil-pass", "two-player"])
def test_forecasts_explain_part_of_how_the_round_ends(preset):
    midway, finished = midway_and_finished(preset)
    policy, seated = shipped_policy(), (midway.rows[:, None], midway.seats_from_turn[:, : midway.seats])
    estimates = policy.estimate(midway, candidates_of(midway))
    for forecast, truth in (
        (estimates.tricks, finished.tricks - midway.tricks),
        (estimates.made, finished.made()),
        (estimates.worth, policy.round_worth(finished)),
        (estimates.chance, policy.chances_after(finished)),
    ):
        assert np.mean((forecast[:, : midway.seats] - truth[seated]) ** 2) < truth[seated].var()


def test_the_outlook_grows_with_the_lead_and_the_sides_chances_add_up():
    leads = np.array([-300, -100, 0, 100, 300])
    chances = shipped_policy().outlook(started("classic", 5, 150 + np.outer(leads, [1, -1, 1, -1]) // 2))
    np.testing.assert_allclose(chances[:, 0] + chances[:, 1], 1, atol=1e-5)
    assert (np.diff(chances[:, 0]) > 0.05).all()
    assert chances[2, 0] == pytest.approx(0.5, abs=0.05)


def test_a_round_that_ends_the_game_leaves_no_doubt():
    _, finished = midway_and_finished("nil-pass")
    won = finished.winners()
    over = won.any(axis=1)
    assert 0 < over.sum() < len(finished)
    assert (shipped_policy().chances_after(finished)[over] == won[over]).all()
