from random import Random

import pytest

from bots.expert import appraisal, appraise, choose
from bots.expert.customs import GAIN_NEEDED, unexpected_cards
from games.engine import Play
from tests.bots.positions import CUTTHROAT, playing

NO_HEARTS = "KS 9S 4S KD 9D 7D 5D 3D QC 9C 8C 4C 2C"
MIDDLING = "KS 9S 4S KH 8H 3H KD 7D 3D QC 9C 8C 4C"


def broken(hand, bids, leader, plays, *rules):
    unexpected = unexpected_cards(playing("", hand, bids, leader, plays, "", *rules).view)
    return {move.card: custom for move, custom in unexpected.items()}


def test_a_partners_sure_winner_is_not_trumped_but_a_doubtful_one_may_be():
    spades = dict.fromkeys(["4S", "9S", "KS"], "trumps_partner")
    assert broken(NO_HEARTS, [3] * 4, 1, "5H TH 9H") == spades
    assert broken(NO_HEARTS, [3] * 4, 2, "AH 9H") == spades
    assert broken(NO_HEARTS, [3] * 4, 2, "TH 9H") == {}
    assert not spades.keys() & broken(NO_HEARTS, [3] * 4, 1, "5H TH 9H", CUTTHROAT).keys()


def test_a_king_is_not_thrown_under_the_ace_except_by_a_nil():
    assert broken(MIDDLING, [3] * 4, 3, "AH") == {"KH": "throws_top_card"}
    assert broken(MIDDLING, [0, 3, 3, 3], 3, "AH") == {}


def test_the_trick_that_makes_the_bid_is_not_ducked_unless_the_top_spade_will_make_it():
    hand = "9S 4S AH 8H 3H JD 7D 6D 9C 8C"
    # The partner takes two tricks, and then a rival leads a heart.
    plays = "AC 2C 3C 4C, KC 5C 6C 7C, 2D 3D 4D AD, 5H 6H 9H"
    assert broken(hand, [2, 3, 1, 3], 2, plays) == dict.fromkeys(["3H", "8H"], "ducks_sure_trick")
    assert broken(hand.replace("9S", "AS"), [2, 3, 1, 3], 2, plays) == {}
    assert broken(hand, [3, 3, 1, 3], 2, plays) == dict.fromkeys(["3H", "8H"]), "it only needs a reason"
    assert broken(hand, [1, 3, 1, 3], 2, plays) == {}


def test_a_nil_is_covered_when_it_is_winning_or_may_have_to_win():
    uncovered = dict.fromkeys(["3H", "8H"], "leaves_nil_uncovered")
    assert broken(MIDDLING, [4, 3, 0, 3], 1, "5H 9H 2H") == uncovered
    assert broken(MIDDLING, [4, 3, 0, 3], 3, "4H") == {"3H": "leaves_nil_uncovered"}
    assert broken(MIDDLING, [4, 3, 0, 3], 3, "QH") == {}


@pytest.mark.parametrize(("beyond", "card"), [(-1, "3H"), (1, "KH")])
def test_a_custom_is_broken_only_for_a_clear_gain(beyond, card, monkeypatch):
    seen = playing("", MIDDLING, [3] * 4, 3, "AH", "").view
    values = {Play("KH"): GAIN_NEEDED["throws_top_card"] + beyond, Play("3H"): 0, Play("8H"): -1}
    monkeypatch.setattr(appraisal, "_values", lambda *args: values)
    best, second, _ = appraise(seen, Random(0))
    assert best.move == choose(seen, Random(0)) == Play(card)
    assert best.value >= second.value
