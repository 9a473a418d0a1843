import pytest

from games.engine import Rules
from games.engine.scoring import Verdict, judge, score_side

P, C = "partnership", "cutthroat"


@pytest.mark.parametrize(
    ("mode", "bids", "tricks", "bags", "points", "bags_after"),
    [
        (C, [4], [5], 0, 41, 1),
        (C, [4], [3], 0, -40, 0),
        (C, [0], [0], 0, 100, 0),
        (C, [0], [2], 9, -100, 9),
        (C, [2], [5], 9, -77, 0),
        (P, [3, 2], [1, 4], 0, 50, 0),
        (P, [3, 2], [5, 4], 7, -46, 1),
        (P, [1, 1], [7, 6], 9, -169, 0),
        (P, [0, 4], [0, 3], 0, 60, 0),
        (P, [0, 4], [1, 3], 0, -139, 1),
        (P, [0, 4], [1, 4], 0, -59, 1),
        (P, [0, 0], [0, 0], 0, 200, 0),
        (P, [0, 0], [0, 2], 0, 2, 2),
        (P, [0, 0], [1, 2], 0, -197, 3),
        (P, [7, 7], [7, 6], 0, -140, 0),
    ],
)
def test_a_round_under_the_default_rules(mode, bids, tricks, bags, points, bags_after):
    side = score_side(Rules.of(mode), bids, tricks, bags=bags)
    assert (side.points, side.bags) == (points, bags_after)


@pytest.mark.parametrize(
    ("mode", "options", "bids", "tricks", "bags", "points", "bags_after"),
    [
        (P, {"nil_points": 50}, [0, 4], [0, 4], 0, 90, 0),
        (P, {"failed_nil_tricks": "ignored"}, [0, 4], [2, 4], 0, -60, 0),
        (P, {"failed_nil_tricks": "help_partner"}, [0, 4], [1, 3], 0, -60, 0),
        (P, {"failed_nil_tricks": "help_partner"}, [0, 4], [2, 3], 0, -59, 1),
        (P, {"failed_nil_tricks": "help_partner"}, [0, 4], [1, 2], 0, -140, 0),
        (C, {"failed_nil_tricks": "bags"}, [0], [2], 0, -98, 2),
        (C, {"failed_nil_tricks": "help_partner"}, [0], [2], 0, -98, 2),
        (P, {"bag_limit": 5, "bag_penalty": 50}, [2, 2], [4, 3], 3, -7, 1),
        (P, {"bag_limit": None}, [2, 2], [4, 3], 9, 43, 12),
        (P, {"bags_carry_over": False}, [1, 1], [7, 6], 9, -69, 0),
        (C, {"bags_carry_over": True}, [2], [5], 9, -77, 2),
        (P, {"ten_for_200": True}, [6, 4], [6, 5], 0, 201, 1),
        (P, {"ten_for_200": True}, [6, 5], [6, 4], 0, -110, 0),
        (P, {"ten_for_200": True}, [5, 4], [6, 4], 0, 91, 1),
        (P, {"boston": "bonus"}, [6, 5], [7, 6], 0, 312, 2),
        (P, {"boston": "bonus", "boston_bonus": 50}, [6, 5], [7, 5], 0, 111, 1),
        (C, {"boston": "bonus", "players": 3}, [13], [13], 0, 130, 0),
        (C, {"boston": "bonus", "players": 3}, [17], [17], 0, 370, 0),
        (P, {"set_scores_nothing": True}, [4, 4], [4, 3], 0, 0, 0),
        (P, {"set_scores_nothing": True}, [0, 4], [1, 3], 0, -99, 1),
        (P, {"first_round_bids_itself": True}, [None, None], [0, 7], 0, 70, 0),
        (P, {"first_round_bids_itself": True, "ten_for_200": True}, [None, None], [5, 6], 0, 110, 0),
        (P, {"bidding": "suicide"}, [0, 6], [0, 7], 0, 161, 1),
        (P, {"bidding": "mirror"}, [0, 5], [0, 4], 0, 50, 0),
        (P, {"bidding": "whiz"}, [3, 5], [3, 6], 0, 81, 1),
        (P, {"minimum_bid": 4}, [1, 3], [1, 2], 0, -40, 0),
    ],
)
def test_a_round_under_each_option(mode, options, bids, tricks, bags, points, bags_after):
    side = score_side(Rules.of(mode, **options), bids, tricks, bags=bags)
    assert (side.points, side.bags) == (points, bags_after)


@pytest.mark.parametrize(("tricks", "points"), [([0, 4], 240), ([1, 4], -159)])
def test_a_blind_nil_is_worth_twice_a_nil(tricks, points):
    assert score_side(Rules.of(blind_nil=True), [0, 4], tricks, blind=[True, False]).points == points


def test_the_score_is_itemised():
    side = score_side(Rules.of(), [0, 4], [1, 6], score=30, bags=8)
    assert (side.bid_points, side.bag_points, side.nil_points, side.penalty_points) == (40, 3, -100, -100)
    assert (side.bid, side.tricks, side.made, side.points, side.score, side.bags) == (
        4,
        7,
        True,
        -157,
        -127,
        1,
    )


def test_bags_are_not_the_last_digit_of_a_negative_score():
    assert score_side(Rules.of(), [2, 2], [3, 3], score=-52, bags=8).score == -110


def test_the_bag_penalty_counts_before_the_end_is_checked():
    side = score_side(Rules.of(), [2, 2], [3, 2], score=480, bags=9)
    assert side.score == 421
    assert judge(Rules.of(), 9, [side, *standing(0)]) == Verdict()


def standing(*scores):
    return [score_side(Rules.of(), [1], [1], score=score - 10) for score in scores]


@pytest.mark.parametrize(
    ("mode", "options", "number", "scores", "verdict"),
    [
        (P, {}, 9, [499, -199], Verdict()),
        (P, {}, 9, [500, 499], Verdict("score", 0)),
        (P, {}, 9, [510, 520], Verdict("score", 1)),
        (P, {}, 9, [510, 510], Verdict()),
        (P, {}, 9, [-200, 0], Verdict("score", 1)),
        (P, {}, 9, [-210, -250], Verdict("score", 0)),
        (P, {}, 9, [-210, -210], Verdict()),
        (P, {"losing_score": None}, 9, [-900, 0], Verdict()),
        (P, {"target_score": 250}, 9, [250, 0], Verdict("score", 0)),
        (C, {}, 9, [-900, 0, 10, 20], Verdict()),
        (C, {}, 9, [0, 510, 510, 505], Verdict()),
        (C, {"losing_score": -200}, 9, [-200, 0, 30, 20], Verdict("score", 2)),
        (P, {"tiebreak": "extra_round"}, 9, [510, 520], Verdict(extra_round=True)),
        (P, {"tiebreak": "extra_round"}, 9, [510, 490], Verdict("score", 0)),
        (P, {"tiebreak": "extra_round", "round_limit": 9}, 9, [510, 520], Verdict("score", 1)),
        (P, {"round_limit": 3}, 2, [90, 80], Verdict()),
        (P, {"round_limit": 3}, 3, [90, 80], Verdict("round_limit", 0)),
        (P, {"round_limit": 3}, 3, [90, 90], Verdict()),
        (P, {"round_limit": 3}, 4, [90, 91], Verdict("round_limit", 1)),
        (P, {}, 200, [10, 20], Verdict("round_limit", 1)),
        (P, {}, 200, [20, 20], Verdict("round_limit", None)),
        (P, {}, 200, [510, 510], Verdict("round_limit", None)),
    ],
)
def test_when_a_game_ends(mode, options, number, scores, verdict):
    assert judge(Rules.of(mode, **options), number, standing(*scores)) == verdict


@pytest.mark.parametrize(
    ("scores", "verdict"),
    [
        ([560, 570], Verdict("score", 1)),
        ([460, 450], Verdict("score", 0)),
        ([460, 460], Verdict(extra_round=True)),
    ],
)
def test_the_highest_score_wins_an_extra_round_wherever_it_stands(scores, verdict):
    assert judge(Rules.of(tiebreak="extra_round"), 9, standing(*scores), extra_round=True) == verdict


def test_a_boston_can_win_the_game_from_behind():
    rules = Rules.of(boston="win")
    sides = [score_side(rules, [0, 0], [0, 0], score=400), score_side(rules, [5, 5], [6, 7])]
    assert judge(rules, 5, sides) == Verdict("boston", 1)
