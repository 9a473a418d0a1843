"""A review's figures come from the policy, so they are checked against rounds played to their end."""

from random import Random

import numpy as np
import pytest

from benchmarks.review import first_rounds
from bots.coaching import reviews
from bots.coaching.reviews import accuracy, judged
from bots.expert.playouts import worth_played_out
from bots.expert.policy import shipped_policy
from bots.levels import LEVELS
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
def test_a_review_charges_a_blunder_about_what_it_costs_on_other_deals(seen, blunder, sound):
    worth = worth_played_out(shipped_policy(), seen, [blunder, sound], 100, np.random.default_rng(7))
    cost = (worth[1] - worth[0]).mean()
    for_blunder, for_sound = judged([(seen, blunder), (seen, sound)])
    charged = for_blunder.loss - for_sound.loss
    assert 0.6 < charged / cost < 1.4
    assert charged > 20


def test_loss_and_accuracy_rank_the_levels_and_the_expert_loses_nothing(monkeypatch):
    monkeypatch.setattr(reviews, "_played_out", lambda verdict: verdict)
    monkeypatch.setattr("bots.expert.search.LAST_TRICKS", 0)
    decisions = [seen for made, _ in first_rounds("medium", "ranks", 8) for seen, _ in made]
    losses = [
        [verdict.loss for verdict in judged([(seen, level(seen, Random(0))) for seen in decisions])]
        for level in LEVELS.values()
    ]
    easy, medium, hard, expert = map(accuracy, losses)
    assert easy < medium < hard < expert == 100
    assert sum(losses[0]) > 1.5 * sum(losses[2]) > 0


def test_a_long_game_has_its_costliest_decisions_played_out_and_no_more(hasty, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_SEARCHED", 3)
    monkeypatch.setattr(reviews, "MOST_PLAYED_OUT", 2)
    monkeypatch.setattr(reviews, "MOST_MISTAKES", 1)
    seen = bidding("", STRONG, [2, 2, 2], []).view
    verdicts = judged([(seen, Bid(bid)) for bid in (4, 3, 13, 2, 0)])
    assert [bool(verdict.outcomes) for verdict in verdicts] == [False, False, True, False, True]
    assert all(verdict.loss > 0 for verdict in verdicts[1:])
