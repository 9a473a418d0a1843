from dataclasses import fields
from random import Random

import numpy as np
import pytest

from bots.expert import masks
from bots.expert.candidates import candidates_of
from bots.expert.row_rules import RULES_NOT_FOLLOWED
from bots.training.practice_games import PracticeGames
from bots.training.practice_rules import draw_rules
from games.engine import Rules


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_drawn_rule_set_leaves_a_legal_move_and_plays_every_card(seats):
    rng = np.random.default_rng(0)
    games = PracticeGames(200, seats, rng)
    for _ in range(3):
        batch = games.deal()
        while batch.tricks_left:
            if batch.playing and batch.step == seats:
                assert (masks.count(batch.hands).sum(axis=2)[:, :seats] == batch.hand_size).all()
            candidates = candidates_of(batch)
            counts = np.bincount(candidates.row, minlength=200)
            assert counts.min() > 0
            batch.move(candidates.move[np.cumsum(counts) - 1 - rng.integers(counts)])
        assert not batch.hands.any()
        assert (batch.tricks.sum(axis=1) == batch.hand_size).all()
        next_round = batch.next_round()
        scores, _ = batch.scores_and_bags(batch.made())
        assert (next_round.scores[:, 0] == scores[:, 1]).all(), "the deal passes left"
        games.carry_on(next_round)


def test_training_varies_every_option_that_a_batch_follows():
    rng = Random(0)
    drawn = [draw_rules(seats, rng) for seats in (2, 3, *[4] * 600)]
    fixed = {each.name for each in fields(Rules) if len({getattr(rules, each.name) for rules in drawn}) == 1}
    assert fixed <= RULES_NOT_FOLLOWED.keys()
