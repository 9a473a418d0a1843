"""How the rule-based levels play the draw, the pass, blind bids, redeals and the other further rules."""

from dataclasses import replace
from random import Random

import pytest

from bots.levels import LEVELS
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.outlook import Outlook
from games.engine import PRESETS, Blind, BlindBid, Draw, Redeal, Rules
from tests.bots.positions import (
    MIDDLING,
    STRONG,
    WEAK,
    bidding,
    blind,
    drawing,
    nil_pass,
    playing,
    two_handed,
)

SIX = PRESETS["blind-six"].rules()
REDEAL = Rules.of(redeal="no_spades_or_ten_high")
NO_NIL = Rules.of(nil_points=None, zero_bid=True)
TWO_WINNERS = "AS 2S 2H 3H 6H 8H 2D 4D AD 3C 4C 6C 9C"
BARE_HONOURS = "QH JH TH 9H QD JD TD 9D JC TC 9C 8C 7C"
NO_SPADES_NIL = "2H 3H 6H 8H 9H 2D 4D 7D 9D 3C 4C 6C 9C"
NO_SPADES_STRONG = "AH KH QH 2H AD KD QD 2D AC KC QC 3C 2C"


def expecting(position, *moves):
    return replace(position, good=frozenset(moves))


EVERY_LEVEL = [
    drawing("keeps an ace", "AH", True),
    drawing("discards a low side card", "4D", False),
    bidding(
        "bids nil when the pass takes its one winner", WEAK.replace("4S", "AS"), [], [0], Rules.of(nil_pass=1)
    ),
    bidding("bids no nil on those winners without a pass", TWO_WINNERS, [], [1, 2, 3]),
    bidding("counts on no pass beside another nil", TWO_WINNERS, [0, 3], range(1, 5), Rules.of(nil_pass=2)),
    nil_pass("passes its one winner", WEAK.replace("4S", "AS"), 0, 1, "AS"),
    nil_pass("passes its four worst cards", "AS KS QS 2H 3H 4H 2D 4D 3C 4C 5C 2C JS", 0, 4, "AS KS QS JS"),
    nil_pass("gives a nil three low cards", "AS KS 9S AH KH 2H AD QD 2D AC JC TC 2C", 2, 3, "2H 2D 2C"),
    expecting(blind("bids blind six when far behind", (100, 380), True, SIX), BlindBid(6), BlindBid(7)),
    blind("never bids a blind twelve", (100, 380), False, Rules.of(blind_bid_minimum=12)),
    blind("goes blind at once with a pass of four", (0, 100), True, Rules.of(blind_nil=True, nil_pass=4)),
    expecting(bidding("throws in a poor hand with no spades", BARE_HONOURS, [], [], REDEAL), Redeal()),
    bidding("bids zero on a hand with no tricks", WEAK, [], [0, 1], NO_NIL),
    bidding("steps round a total of thirteen", MIDDLING, [4, 3, 3], [2, 4], Rules.of(bids_not_thirteen=True)),
    playing("takes a trick after a bid of zero", MIDDLING, [0, 3, 5, 3], 1, "4H 6H 9H", "AH", NO_NIL),
]

MEDIUM = [
    bidding("bids nil when the pass takes its two winners", TWO_WINNERS, [], [0], Rules.of(nil_pass=2)),
    drawing("keeps a low spade", "3S", True),
    drawing("discards a side jack", "JD", False),
    bidding("keeps a nil that it could throw in", NO_SPADES_NIL, [], [0], REDEAL),
    bidding("keeps a strong hand that it could throw in", NO_SPADES_STRONG, [], range(3, 9), REDEAL),
    playing("does not duck under a rival's bid of zero", MIDDLING, [4, 3, 3, 0], 1, "4H 6H 9H", "AH", NO_NIL),
    playing(
        "ducks once its bid is made when a bag costs ten",
        "5S 4S AH 8H 3H JD 7D 6D 9C", [2, 2, 1, 2], 0,
        "AC 2C 3C 4C, KC 5C 6C 7C, AD 2D 3D 4D, 5D KD 8D 9D, 5H 6H 9H", "8H 3H", Rules.of(bag_points=-10),
    ),
]  # fmt: skip

HARD = [
    bidding("does not cost its partner's nil the pass", WEAK, [0, 3], range(1, 5), Rules.of(nil_pass=4)),
    drawing("keeps a jack once it has seen every higher card", "JD", True, kept="AD KD", discarded="2C QD"),
    drawing("draws for a nil on a run of low cards", "3H", True, kept="2C 3C 5C 2D 4D 6D 2H 4H"),
    drawing("lets an ace of spades go for that nil", "AS", False, kept="2C 3C 5C 2D 4D 6D 2H 4H"),
    blind("goes blind as soon as a pass of two makes it pay", (0, 100), True),
    blind("does not bid blind when it is about to win", (470, 200), False, replace(SIX, blind_nil_margin=0)),
    bidding("bids nil on one high club", WEAK.replace("3C 4C 6C 9C", "9C 3D 5D 5H"), [3, 4, 4], [0]),
    bidding(
        "bids no nil when that club must be played first",
        WEAK.replace("3C 4C 6C 9C", "9C 3D 5D 5H"), [3, 4, 4], [1], Rules.of(first_trick="lowest_clubs"),
    ),
]  # fmt: skip

HABITS = {"easy": EVERY_LEVEL, "medium": EVERY_LEVEL + MEDIUM, "hard": EVERY_LEVEL + MEDIUM + HARD}


@pytest.mark.parametrize(
    ("level", "position"),
    [pytest.param(level, each, id=f"{level} {each.habit}") for level in HABITS for each in HABITS[level]],
)
def test_habit(level, position):
    assert position.good < set(position.view.legal.moves), "the position must offer a wrong move too"
    for seed in range(3):
        assert LEVELS[level](position.view, Random(seed)) in position.good


@pytest.mark.parametrize("level", HABITS)
def test_no_level_bids_blind_over_a_partner_who_chose_to_look(level):
    first = blind("", (100, 380), False, SIX).view
    assert isinstance(LEVELS[level](first, Random(0)), BlindBid)
    assert LEVELS[level](replace(first, seat=2, turn=2), Random(0)) == Blind(False)


def test_easy_throws_away_a_low_spade_as_beginners_do():
    assert LEVELS["easy"](drawing("", "3S", False).view, Random(0)) == Draw(False)


def total_bid(level, rules, **changes):
    """Over a range of hands, so that no one hand's rounding decides."""
    rng, total = Random(0), 0
    for _ in range(30):
        seen = bidding("", " ".join(rng.sample(rules.pack.cards, 13)), [], [], rules).view
        total += LEVELS[level](replace(seen, **changes), rng).bid
    return total


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_side_bids_less_when_one_more_set_would_lose(level):
    rules = Rules.of(sets_to_lose=2, nil_points=None)
    assert total_bid(level, rules, sets=(1, 0)) < total_bid(level, rules, sets=(0, 0))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_side_bids_more_when_each_bag_costs_ten(level):
    rules = Rules.of(nil_points=None)
    assert total_bid(level, replace(rules, bag_points=-10)) > total_bid(level, rules)


def test_hard_counts_a_first_set_as_a_step_towards_losing():
    def cost_of_a_set(rules):
        outlook = Outlook.of(bidding("", STRONG, [], [], rules).view)
        return outlook.worth([3, 2, 3, 2], [3, 4, 3, 3]) - outlook.worth([3, 2, 3, 2], [2, 4, 3, 4])

    assert cost_of_a_set(Rules.of(sets_to_lose=2)) > cost_of_a_set(Rules.of())


def test_hard_remembers_that_its_partner_has_the_cards_it_passed():
    seen = playing("", WEAK, [0, 3, 4, 3], 3, "5S", "", Rules.of(nil_pass=2, spades_lead_freely=True)).view
    known = Knowledge(replace(seen, passed=("KS", "AS"), received=("2H", "2D")))
    assert known.can_beat(2, "QS", "S") == 1
    assert known.can_beat(1, "QS", "S") == 0 < Knowledge(seen).can_beat(1, "QS", "S")


def test_hard_knows_that_nobody_trumps_the_first_trick_under_no_spades():
    def trumps(rules):
        return Knowledge(playing("", STRONG, [3] * 4, 0, "", "", rules).view).can_trump(1, "H")

    assert trumps(Rules.of(first_trick="no_spades")) == 0 < trumps(Rules.of())


def test_hard_knows_that_a_forced_lowest_club_leaves_no_lower_one():
    rules = Rules.of(first_trick="lowest_clubs")
    seen = playing("", MIDDLING.replace(" 4C", ""), [3] * 4, 1, "2C 3C JC 4C, 5C", "", rules).view
    known = Knowledge(seen)
    assert known.must_beat(3, "TC", "C") > Knowledge(replace(seen, rules=Rules.of())).must_beat(3, "TC", "C")


def test_with_two_players_hard_knows_that_its_discards_are_out_of_play():
    hand = "KH 3H 2H 2S 3S 4S 2D 3D 4D 5D 2C 3C 4C"
    known = Knowledge(two_handed(hand, "AH 6D 7D 8D 9D TD 5C 6C 7C 8C 9C TC 4H", rival_keeps=5))
    assert known.unseen_above("KH") == 0
    assert sum(map(len, known.unseen.values())) == 26


def test_with_two_players_hard_expects_the_rival_to_hold_half_the_unseen_cards_and_the_better_half():
    known = Knowledge(two_handed(MIDDLING, "2H 3H 4H 6H 2D 4D 5D 6D 2C 3C 5C 2S 3S", rival_keeps=5))
    held = sum(known.chance_holds(1, suit) * len(cards) for suit, cards in known.unseen.items())
    assert held == pytest.approx(13, abs=0.2)
    assert known.chance_holds(1, "S") > 0.65 > 0.45 > known.chance_holds(1, "H")
