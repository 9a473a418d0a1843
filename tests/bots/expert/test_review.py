"""A review's figures come from the policy, so they are checked against rounds played to their end."""

import numpy as np
import pytest

from benchmarks.review import reviewed_round
from bots.coaching import review
from bots.expert.policy import shipped_policy
from bots.expert.search import played_gains
from games.engine import Bid, Play
from tests.bots.positions import STRONG, WEAK, bidding, playing

BLUNDERS = {
    "takes a trick on nil": (
        playing("", "2S 4S 2H 3H JH AH 2D 4D 7D 3C 4C 6C 9C", [0, 3, 4, 4], 1, "QH 5H 6H", "").view,
        Play("AH"),
        Play("JH"),
    ),
    "lets its partner's nil fail": (
        playing("", "KS 9S 4S AH 8H 3H KD 7D 3D QC 9C 8C 4C", [4, 3, 0, 4], 1, "5H 9H 2H", "").view,
        Play("3H"),
        Play("AH"),
    ),
    "bids nil with the ace of spades": (bidding("", STRONG, [2, 2, 2], []).view, Bid(0), Bid(6)),
    "bids four on nothing": (bidding("", WEAK, [3, 4, 3], []).view, Bid(4), Bid(0)),
}


@pytest.mark.parametrize(("seen", "blunder", "sound"), BLUNDERS.values(), ids=BLUNDERS)
def test_a_review_charges_a_blunder_a_good_part_of_what_it_costs_when_played_out(seen, blunder, sound):
    cost = played_gains(shipped_policy(), seen, [blunder, sound], 100, np.random.default_rng(0))[1].mean()
    charged = review([(seen, blunder)]).total_loss - review([(seen, sound)]).total_loss
    assert 0.25 < charged / cost < 1.25
    assert charged > 20


def test_a_review_finds_far_more_loss_in_easys_play_than_in_hards():
    easy, hard = (
        sum(reviewed_round(level, str(seed))[0] for seed in range(25)) for level in ("easy", "hard")
    )
    assert easy > 1.5 * hard > 0
