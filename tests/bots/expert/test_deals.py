from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from bots.endings.layouts import Unseen
from bots.expert import masks
from bots.expert.batch import NO_BID
from bots.expert.deals import _draw_holders, plausible_deals
from bots.expert.playouts import after_each, seat_in_batch
from bots.expert.policy import shipped_policy
from bots.expert.position import position_of
from bots.expert.row_rules import as_masks
from games.engine import Bid, Blind, BlindBid, Redeal, Rules, view
from tests.bots.expert.playouts import playout
from tests.bots.positions import MIDDLING, bidding

RULES = {
    "two": Rules.of("cutthroat", players=2),
    "three": Rules.of("cutthroat", players=3, deck="jokers"),
    "pass": Rules.of(bidding="suicide", nil_pass=3, first_trick="lowest_clubs"),
    "mirror": Rules.of(bidding="mirror"),
}


def deals_for(seen, count):
    return plausible_deals(shipped_policy(), seen, count, np.random.default_rng(0))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_imagined_hands_are_the_right_size_and_hold_only_what_they_may(rules):
    for state, _, _ in playout(rules, seed=1, rounds=1):
        seen = view(state, state.turn)
        deals, position, unseen = deals_for(seen, 5), position_of(seen), Unseen.of(seen)
        assert (deals.hand == position.hand).all()
        assert (deals.hands.sum(axis=1) == np.bitwise_or.reduce(deals.hands, axis=1)).all()
        for hands, seat in zip(deals.hands.swapaxes(0, 1), rules.seats_after(seen.dealer), strict=False):
            assert (masks.count(hands).sum(axis=1) == len(state.round.hands[seat])).all()
            if seat != seen.seat:
                assert not (hands & ~np.array(as_masks(rules.pack, unseen.possible[seat]))).any()
            if seat in unseen.spades:
                assert (masks.count(hands[:, masks.SPADES]) == unseen.spades[seat]).all()


def test_a_deal_is_drawn_in_proportion_to_the_odds_of_its_cards():
    odds = np.array([[3.0, 1, 1], [1, 1, 1], [1, 2, 0]])
    holders = _draw_holders(odds, [1, 1], 0, [], 9000, np.random.default_rng(0))
    drawn = {deal: times / 1000 for deal, times in Counter(map(tuple, holders.tolist())).items()}
    expected = {(0, 2, 1): 6, (1, 2, 0): 2, (2, 0, 1): 1, (2, 1, 0): 1}
    assert drawn == pytest.approx({deal: 0.9 * each for deal, each in expected.items()}, abs=0.15)


def test_imagined_deals_give_the_high_bidder_the_spades():
    deals = deals_for(bidding("", MIDDLING, [6, 2, 0], []).view, 150)
    six, two, nil = masks.count(deals.hands[:, :3, 0]).mean(axis=0)
    assert six > max(two, nil) + 1
    assert len(np.unique(deals.hands, axis=0)) > 90


def test_each_blind_choice_and_a_redeal_are_played_out_as_they_would_be_bid():
    rules = Rules.of(blind_nil=True, blind_bid_minimum=6, blind_nil_margin=0)
    state, _, _ = next(playout(rules, seed=0, rounds=1))
    seen, rng = view(state, state.turn), np.random.default_rng(0)
    look, nil, seven = after_each(shipped_policy(), seen, [Blind(False), Blind(True), BlindBid(7)], 3, rng)
    seat = seat_in_batch(seen)
    assert not look.blind.any()
    assert (nil.blind & nil.nils)[:, seat].all()
    assert (seven.blind[:, seat] & (seven.contracts()[0][:, seat] == 7)).all()

    seen = bidding("", MIDDLING, [9, 1, 1], []).view
    seen = replace(seen, legal=replace(seen.legal, redeal=True))
    again, bid = after_each(shipped_policy(), seen, [Redeal(), Bid(2)], 3, rng)
    assert (bid.bids == [9, 1, 1, 2]).all()
    assert (again.bids != NO_BID).all()
    assert (again.bids[:, 0] != 9).all()
    assert (again.tricks.sum(axis=1) == 13).all()
