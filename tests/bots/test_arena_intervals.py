from collections import Counter
from random import Random

import pytest

from bots.arena.intervals import anytime_win_interval, margin_a_round, rules_out, win_interval
from bots.arena.match import DealScore


def test_the_interval_is_wilsons_for_independent_games_and_narrower_for_deals_that_split():
    assert win_interval([1, 0] * 50) == pytest.approx((0.404, 0.596), abs=0.001)
    assert win_interval([1, 0.5, 0.5, 0] * 25) == pytest.approx((0.431, 0.569), abs=0.001)
    assert win_interval([0] * 20) == pytest.approx((0, 0.161), abs=0.001)


def test_the_margin_is_by_round():
    assert margin_a_round([DealScore(1, 300, 10), DealScore(0, 100, 10)]) == pytest.approx(
        (20, 19.6), abs=0.01
    )


def stops(share, sides, matches, deals, clear):
    """The shares of each simulated match that `clear`, asked after every deal, ends."""
    rng, stopped = Random(0), []
    for _ in range(matches):
        shares = Counter()
        for _ in range(deals):
            shares[sum(rng.random() < share for _ in range(sides)) / sides] += 1
            if clear(shares, 1 / sides):
                stopped.append(list(shares.elements()))
                break
    return stopped


@pytest.mark.parametrize("sides", [2, 4])
def test_equal_players_are_told_apart_in_under_one_match_in_twenty_however_often_it_is_asked(sides):
    assert len(stops(1 / sides, sides, matches=150, deals=150, clear=rules_out)) < 150 / 20


def test_the_interval_for_a_fixed_length_would_not_bear_being_asked_after_every_deal():
    def outside(shares, par):
        low, high = win_interval(list(shares.elements()))
        return not low <= par <= high

    assert len(stops(0.5, 2, matches=40, deals=100, clear=outside)) > 3 * 40 / 20


@pytest.mark.parametrize("share", [0.3, 0.6])
def test_a_real_difference_is_found_and_the_interval_at_the_stop_holds_the_truth(share):
    intervals = [anytime_win_interval(each) for each in stops(share, 2, 40, deals=1000, clear=rules_out)]
    assert len(intervals) == 40
    assert all(low > 0.5 if share > 0.5 else high < 0.5 for low, high in intervals)
    assert sum(low <= share <= high for low, high in intervals) >= 38
