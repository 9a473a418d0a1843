from dataclasses import replace

import pytest

from games.engine import (
    SPECTATOR,
    Bid,
    Blind,
    Pass,
    Play,
    Rules,
    after,
    decide,
    legal,
    replay,
    start,
    view,
    view_event,
)
from games.engine.bidding import legal_bids
from games.engine.events import PassingStarted
from games.engine.legality import legal_cards
from spades_api.core.errors import Refusal
from tests.games.engine.positions import dealt, opened, trick


def test_a_hand_of_spades_may_lead_one_and_that_breaks_them():
    state = dealt("5S 9S", "2H 3H", "4H 5H", "6H 7H")
    assert legal(state, 0).cards == ("5S", "9S")
    assert after(state, Play("5S")).round.spades_broken


def test_a_spade_cannot_be_led_until_spades_are_broken():
    state = dealt("3H AS", "2H 2C", "4H 5H", "6H 7H")
    assert legal(state, 0).cards == ("3H",)
    with pytest.raises(Refusal, match="until spades are broken"):
        after(state, Play("AS"))


def test_a_spade_played_off_suit_breaks_spades():
    state = dealt("3H 4H 2C", "2D 2S AS", "5H 6H 3C", "7H 8H 4C")
    assert legal(after(state, *map(Play, ["3H", "2S", "5H", "7H"])), 1).cards == ("2D", "AS")


def test_spades_may_lead_freely_by_house_rule():
    assert legal(dealt("3H AS", "", "", "", spades_lead_freely=True), 0).cards == ("3H", "AS")


def test_a_seat_must_follow_suit():
    state = after(dealt("3H 4H", "2H AS", "5H 6H", "7H 8H"), Play("3H"))
    assert legal(state, 1).cards == ("2H",)
    with pytest.raises(Refusal, match=r"You must follow hearts\."):
        after(state, Play("AS"))


@pytest.mark.parametrize(
    ("deck", "cards", "winner"),
    [
        ("standard", "5H KH 2H AC", "KH"),
        ("standard", "AH 2S KH AC", "2S"),
        ("standard", "2C 3S 9S AD", "9S"),
        ("standard", "2C AD AH KD", "2C"),
        ("jokers", "AS LJ BJ 2S", "BJ"),
        ("jokers", "AH AS LJ 2S", "LJ"),
        ("jokers", "3S 2S 4H 5H", "3S"),
        ("jokers_deuce", "AS 2S KS 3S", "2S"),
        ("jokers_deuce", "2S LJ AS KS", "LJ"),
        ("jokers_two_deuces", "AD 2S 2D AS", "2D"),
        ("jokers_two_deuces", "2D LJ 2S AS", "LJ"),
    ],
)
def test_which_card_takes_a_trick(deck, cards, winner):
    assert Rules.of(deck=deck).pack.winning(trick(cards)).card == winner


@pytest.mark.parametrize(
    ("options", "missing"),
    [
        ({}, "LJ BJ"),
        ({"deck": "jokers"}, "2C 2D"),
        ({"deck": "jokers_deuce"}, "2C 2D"),
        ({"deck": "jokers_two_deuces"}, "2C 2H"),
        ({"players": 3}, "2C LJ BJ"),
        ({"players": 3, "deck": "jokers"}, "2C 2D 2H"),
        ({"players": 3, "deck": "jokers_two_deuces"}, "2C 2H 3C"),
    ],
)
def test_which_cards_leave_the_deck(options, missing):
    everything = {*Rules.of().pack.cards, "LJ", "BJ"}
    assert everything - set(Rules.of("cutthroat", **options).pack.cards) == set(missing.split())


def test_promoted_cards_are_spades_for_following_leading_and_breaking():
    rules = Rules.of(deck="jokers_two_deuces")
    assert legal_cards(rules, ["5H", "2D"], trick("AD"), False) == ("5H", "2D")
    assert legal_cards(rules, ["5D", "2D", "BJ"], trick("3S"), True) == ("2D", "BJ")
    assert legal_cards(rules, ["5D", "2D", "BJ"], [], False) == ("5D",)
    assert after(dealt("AD", "2D", "3D", "4D", deck=rules.deck), Play("AD"), Play("2D")).round.spades_broken


@pytest.mark.parametrize("bid", [2.5, -1, 14, True])
def test_a_bid_must_be_a_whole_number_of_tricks(bid):
    with pytest.raises(Refusal, match="whole number from 0 to 13"):
        after(opened(), Bid(bid))


@pytest.mark.parametrize(
    ("mode", "options", "partner_bid", "bids"),
    [
        ("partnership", {}, 13, range(14)),
        ("partnership", {"nil_points": None}, None, range(1, 14)),
        ("partnership", {"minimum_bid": 4}, None, range(14)),
        ("partnership", {"minimum_bid": 4}, 0, range(4, 14)),
        ("partnership", {"minimum_bid": 4}, 3, range(1, 14)),
        ("partnership", {"minimum_bid": 4}, 4, range(14)),
        ("cutthroat", {"minimum_bid": 4}, None, [0, *range(4, 14)]),
        ("cutthroat", {"players": 3}, None, range(18)),
        ("partnership", {"bidding": "whiz"}, None, [0, 2]),
        ("partnership", {"bidding": "whiz", "deck": "jokers_two_deuces"}, None, [0, 3]),
        ("cutthroat", {"bidding": "whiz", "minimum_bid": 3}, None, [0]),
        ("partnership", {"bidding": "mirror"}, None, [2]),
        ("partnership", {"bidding": "suicide"}, None, range(14)),
        ("partnership", {"bidding": "suicide"}, 0, range(1, 14)),
        ("partnership", {"bidding": "suicide"}, 5, [0]),
        ("partnership", {"bidding": "suicide", "minimum_bid": 4}, None, [0, *range(4, 14)]),
    ],
)
def test_which_bids_are_legal(mode, options, partner_bid, bids):
    hand = ["2D", "9H", "3S", "KS"]
    assert legal_bids(Rules.of(mode, **options), hand, [None, None, partner_bid, None], 0) == tuple(bids)


def test_a_mirror_hand_with_no_spades_is_nil():
    assert legal_bids(Rules.of(bidding="mirror"), ["9H"], [None] * 4, 0) == (0,)


def test_a_move_out_of_turn_or_phase_is_the_wrong_state():
    state = opened()
    with pytest.raises(Refusal, match="not your turn"):
        decide(state, state.round.dealer, Bid(3))
    with pytest.raises(Refusal, match="turn to bid"):
        after(state, Play(state.round.hands[state.turn][0]))


def test_the_dealers_left_bids_and_leads_and_the_deal_passes_left():
    state = opened()
    left = (state.round.dealer + 1) % 4
    assert state.turn == left
    state = after(state, *[Bid(3)] * 4)
    assert state.turn == left
    while state.round.number == 1:
        state = after(state, legal(state, state.turn).moves[0])
    assert state.round.dealer == left


def test_the_first_round_can_bid_itself():
    state = opened(first_round_bids_itself=True, blind_nil=True, blind_nil_margin=0)
    assert state.round.phase == "playing"
    while state.round.number == 1:
        state = after(state, legal(state, state.turn).moves[0])
    assert (sum(state.scores), state.bags, state.round.phase) == (130, (0, 0), "blind")


@pytest.mark.parametrize(
    ("scores", "margin", "seats"), [((0, 99), 100, set()), ((0, 100), 100, {0, 2}), ((0, 9), 0, {0, 1, 2, 3})]
)
def test_blind_nil_is_open_to_a_side_that_trails_by_the_margin(scores, margin, seats):
    assert set(opened(scores=scores, blind_nil=True, blind_nil_margin=margin).round.unseen) == seats


@pytest.mark.parametrize("nil", [False, True])
def test_a_hand_is_withheld_until_its_seat_chooses(nil):
    state = opened(scores=(0, 100), blind_nil=True)
    seat = state.turn
    assert view(state, seat).hand == ()
    assert view_event(start(replace(state, round=None))[0], seat).hand is None
    state = after(state, Blind(nil))
    assert len(view(state, seat).hand) == 13
    assert state.round.bids[seat] == (0 if nil else None)
    assert view(state, (seat + 2) % 4).hand == ()


@pytest.mark.parametrize("options", [{"bidding": "suicide"}, {"minimum_bid": 4}])
def test_a_partner_who_may_not_be_nil_too_is_shown_their_hand(options):
    state = after(opened(scores=(0, 100), blind_nil=True, **options), Blind(True))
    assert (state.round.phase, state.round.unseen) == ("bidding", ())


def test_a_blind_bidder_passes_two_cards_and_gets_two_back():
    state = opened(scores=(0, 100), blind_nil=True, blind_nil_pass=True)
    blind, partner = state.round.unseen
    state = after(state, Blind(True), Blind(False), Bid(4), Bid(4), Bid(4))
    given, returned = state.round.hands[blind][-2:], state.round.hands[partner][:2]
    with pytest.raises(Refusal, match="do not hold"):
        after(state, Pass(frozenset(returned)))
    with pytest.raises(Refusal, match="two different cards"):
        after(state, Pass(frozenset(given[:1])))

    state = after(state, Pass(frozenset(given)), Pass(frozenset(returned)))

    assert (view(state, blind).passed, view(state, blind).received) == (given, returned)
    assert {*given} <= {*view(state, partner).hand}
    assert view(state, 1).passed == view(state, SPECTATOR).received == ()
    assert (state.round.phase, state.turn) == ("playing", (state.round.dealer + 1) % 4)


def test_there_is_no_pass_when_both_partners_are_nil():
    state = after(opened(scores=(0, 100), blind_nil=True, blind_nil_pass=True), Blind(True), Blind(False))
    while state.round.bidders:
        events = decide(state, state.turn, Bid(0 if state.turn % 2 == 0 else 5))
        assert not any(isinstance(event, PassingStarted) for event in events)
        state = replay(state, events)
    assert state.round.phase == "playing"


@pytest.mark.parametrize(
    ("mode", "options", "reason"),
    [
        ("partnership", {"bidding": "mirror", "minimum_bid": 4}, "Mirror cannot have a minimum bid"),
        ("partnership", {"bidding": "whiz", "minimum_bid": 1}, "Whiz cannot have a minimum bid"),
        ("cutthroat", {"bidding": "suicide"}, "Suicide needs partners"),
        ("partnership", {"bidding": "suicide", "nil_points": None}, "Suicide needs nil"),
        ("partnership", {"bidding": "whiz", "nil_points": None}, "Whiz needs nil"),
        ("partnership", {"players": 3}, "Three players cannot form partnerships"),
        ("partnership", {"minimum_bid": 14}, "cannot pass the 13 tricks"),
        ("partnership", {"blind_nil": True, "nil_points": None}, "Blind nil needs nil"),
        ("partnership", {"blind_nil": True, "bidding": "mirror"}, "Mirror cannot have blind nil"),
        ("partnership", {"blind_nil_pass": True}, "needs blind nil"),
        ("cutthroat", {"blind_nil": True, "blind_nil_pass": True}, "a partner to pass to"),
        ("partnership", {"target_score": 49}, "target_score must be from 50 to 2000"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(mode, options, reason):
    with pytest.raises(Refusal, match=reason):
        Rules.of(mode, **options)
