"""The batched rules are a second copy, so they are held equal to the engine."""

from dataclasses import fields

import numpy as np
import pytest

from bots.expert import masks
from bots.expert.options import options
from bots.expert.position import as_masks, numbers, position
from bots.expert.tables import deal, winners
from games.engine import Bid, Play, Rules, view
from tests.bots.expert.playouts import RULE_SETS, playout


def table_of(state):
    """The position with every hand filled in."""
    table = position(view(state, state.turn))
    for place, seat in enumerate(state.rules.seats_after(state.round.dealer)):
        table.hands[0, place] = as_masks(state.rules.pack, state.round.hands[seat])
    return table


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_batched_rules_agree_with_the_engine_on_every_move_and_score(rules):
    scored = 0
    for state, move, after in playout(rules, seed=1, rounds=5):
        if not isinstance(move, Bid | Play):
            continue
        table, legal = table_of(state), view(state, state.turn).legal
        if isinstance(move, Bid):
            assert tuple(np.flatnonzero(table.legal_bids()[0])) == legal.bids
            table.move(np.array([move.bid]))
        else:
            assert table.legal_cards()[0].tolist() == as_masks(rules.pack, legal.cards)
            table.move(np.array([numbers(rules.pack)[move.card]]))
        if not table.tricks_left:
            scored += 1
            sides = [rules.side_of(seat) for seat in rules.seats_after(state.round.dealer)]
            scores, bags = table.standing_if(table.made())
            assert scores[0, : rules.players].tolist() == [after.scores[side] for side in sides]
            assert bags[0, : rules.players].tolist() == [after.bags[side] for side in sides]
            if not rules.round_limit:
                winner = after.ending and after.ending.winner
                won = winners(rules.players, table.terms, scores)[0, : rules.players]
                assert won.tolist() == [side == winner for side in sides]
        elif after.round.phase != "passing" and not (table.bidding and after.round.blind_nils):
            expected = table_of(after)
            for field in fields(table):
                np.testing.assert_array_equal(getattr(table, field.name), getattr(expected, field.name))
    assert scored


def test_cards_are_one_option_exactly_when_no_live_card_lies_between_them():
    rules = Rules.of(deck="jokers")
    pack, number = rules.pack, numbers(rules.pack)
    for state, move, _ in playout(rules, seed=2, rounds=3):
        if not isinstance(move, Play):
            continue
        seen = view(state, state.turn)
        live = {card for hand in state.round.hands for card in hand}
        live |= {pack.winning(seen.trick).card} if seen.trick else set()
        ranked = pack.sorted(live)
        lowest = {
            number[card]
            for under, card in zip((None, *ranked), ranked, strict=False)
            if card in seen.legal.cards and not (under in seen.hand and pack.suit[under] == pack.suit[card])
        }
        choices = options(table_of(state))
        assert set(choices.move.tolist()) == lowest
        assert masks.count(choices.run).sum() == len(seen.legal.cards)


@pytest.mark.parametrize("players", [3, 4])
def test_a_deal_shares_the_whole_deck_equally(players):
    rules = Rules.of("cutthroat", players=players, deck="jokers")
    deck = np.array([as_masks(rules.pack, rules.pack.cards)] * 50)
    hands = deal(deck, players, np.random.default_rng(0))
    assert (hands.sum(axis=1) == deck).all()
    assert (masks.count(hands).sum(axis=2)[:, :players] == rules.hand_size).all()
    assert len(np.unique(hands, axis=0)) == 50


def test_squeezing_ranks_cards_among_the_live_ones():
    rng = np.random.default_rng(0)
    live = rng.integers(1 << 16, size=300)
    held = live & rng.integers(1 << 16, size=300)
    for mask, among, squeezed in zip(held, live, masks.squeeze(held, live), strict=True):
        depths = [depth for depth in range(16) if among >> depth & 1]
        assert squeezed == sum(1 << rank for rank, depth in enumerate(depths) if mask >> depth & 1)
