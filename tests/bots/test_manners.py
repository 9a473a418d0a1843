"""What `hard` does for its partner in every position of a kind, whatever the score tempts it to."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.blunders import bad_habits, provably_worse, unseen_cards
from bots.strategies import hard, medium
from games.engine import Bid, Rules, State, decide, replay, start, view
from games.engine.scoring import contracts

# Level, as good as lost unless the rivals take a bag, and as good as won unless this side does.
STANDINGS = [((0, 0), (0, 0)), ((331, 469), (1, 9)), ((469, 131), (9, 1))]


@cache
def choices():
    """Seat 0's real choices of card in rounds played by `medium`. In half of them its partner bids nil."""
    found, rng = [], Random(0)
    for deal in range(60):
        state = State.new(Rules.of(round_limit=1), str(deal))
        state = replay(state, start(state))
        while state.turn is not None and state.round.number == 1:
            seen = view(state, state.turn)
            nil = deal % 2 and seen.seat == 2 and seen.legal.bids
            if seen.seat == 0 and len(seen.legal.cards) > 1 and seen.bids[0]:
                found.append(replace(seen, rules=Rules.of()))
            state = replay(state, decide(state, seen.seat, Bid(0) if nil else medium.choose(seen, rng)))
    return found


def played(scores, bags, wanted):
    """Before the last three tricks, where a proof may overrule a custom."""
    views = [
        replace(seen, scores=scores, bags=bags) for seen in choices() if len(seen.hand) > 3 and wanted(seen)
    ]
    assert len(views) >= 8
    return [(seen, hard.choose(seen, Random(0)).card) for seen in views]


def takes_over(seen, card):
    return seen.rules.pack.beats(card, seen.rules.pack.winning(seen.trick).card)


def can_take_over(seen):
    return seen.trick and any(takes_over(seen, card) for card in seen.legal.cards)


def needs_tricks(seen):
    contract = contracts(seen.rules, seen.bids, seen.tricks_won)[0]
    return contract.bid - contract.tricks


@pytest.mark.parametrize(("scores", "bags"), STANDINGS)
def test_a_partners_nil_that_is_winning_is_always_overtaken(scores, bags):
    def nil_is_winning(seen):
        standing = seen.bids[2] == seen.tricks_won[2] == 0
        return standing and can_take_over(seen) and seen.rules.pack.winning(seen.trick).seat == 2

    assert all(takes_over(seen, card) for seen, card in played(scores, bags, nil_is_winning))


@pytest.mark.parametrize(("scores", "bags"), STANDINGS)
def test_a_partners_sure_winner_is_never_trumped_nor_a_top_card_thrown_while_tricks_are_needed(scores, bags):
    def could_be(seen):
        return seen.bids[2] and any(set(bad_habits(seen, card)) & barred for card in seen.legal.cards)

    barred = {"trumps its partner's sure winner", "throws a suit's top card"}
    assert not any(set(bad_habits(seen, card)) & barred for seen, card in played(scores, bags, could_be))


@pytest.mark.parametrize(("scores", "bags"), STANDINGS)
def test_last_to_play_a_trick_that_the_bid_needs_is_never_left_to_a_rival(scores, bags):
    def is_there(seen):
        if len(seen.trick) < 3 or not can_take_over(seen) or not 0 < needs_tricks(seen) <= len(seen.hand):
            return False
        pack, unseen = seen.rules.pack, unseen_cards(seen)
        top_spades = [
            card
            for card in pack.of_suit(seen.hand, "S")
            if not any(pack.beats(each, card) for each in unseen)
        ]
        winner = pack.winning(seen.trick).seat
        return winner != 2 and seen.bids[winner] and needs_tricks(seen) > len(top_spades)

    assert all(takes_over(seen, card) for seen, card in played(scores, bags, is_there))


def test_no_card_on_the_twelfth_trick_is_provably_worse_than_the_other():
    endings = [replace(seen, scores=(440, 448), bags=(8, 8)) for seen in choices() if len(seen.hand) == 2]
    assert sum(any(provably_worse(seen, card) for card in seen.hand) for seen in endings) >= 3
    assert not any(provably_worse(seen, hard.choose(seen, Random(0)).card) for seen in endings)
