import numpy as np
import pytest

from bots.expert.options import options
from bots.training.games import Games


@pytest.mark.parametrize("seats", [3, 4])
def test_every_drawn_rule_set_leaves_a_legal_move_and_plays_every_card(seats):
    rng = np.random.default_rng(0)
    games = Games(400, seats, rng)
    for _ in range(3):
        tables = games.deal()
        while tables.tricks_left:
            choices = options(tables)
            counts = np.bincount(choices.table, minlength=400)
            assert counts.min() > 0
            tables.move(choices.move[np.cumsum(counts) - 1 - rng.integers(counts)])
        assert not tables.hands.any()
        assert (tables.tricks.sum(axis=1) == 52 // seats).all()
        following = games.following(tables)
        scores, _ = tables.standing_if(tables.made())
        assert (following.scores[:, 0] == scores[:, 1]).all(), "the deal passes left"
        games.carry_on(following)
