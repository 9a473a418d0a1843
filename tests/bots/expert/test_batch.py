"""The batched rules are a second copy, so they are held equal to the engine, option by option."""

from dataclasses import fields, replace
from functools import cache

import numpy as np
import pytest

from bots.expert import masks
from bots.expert.batch import NO_BID, Batch, deal
from bots.expert.candidates import candidates_of
from bots.expert.features import features
from bots.expert.position import position_of
from bots.expert.row_rules import RULES_NOT_FOLLOWED, as_masks, card_numbers
from games.engine import PRESETS, Bid, Draw, Pass, Play, Rules, view
from games.engine.scoring import judge, score_side, sets_after
from spades_api.core.errors import Refusal
from tests.bots.expert.playouts import playout
from tests.support.random_games import RULE_VALUES, random_rules

DEFAULTS = {option.name: option.default for option in fields(Rules)}
FOLLOWED = [
    (name, value)
    for name, values in RULE_VALUES.items()
    for value in dict.fromkeys(values)
    if name not in RULES_NOT_FOLLOWED
]
# The options of blind bids stay random: a batch is told who bid blind, and must score them.
LEFT_AT_DEFAULT = {name: DEFAULTS[name] for name in RULES_NOT_FOLLOWED if not name.startswith("blind")}


def batch_of(state):
    """The position with all that is hidden filled in."""
    batch, pack = position_of(view(state, state.turn)), state.rules.pack
    for index, seat in enumerate(state.rules.seats_after(state.round.dealer)):
        seen = view(state, seat)
        batch.hands[0, index] = as_masks(pack, state.round.hands[seat])
        batch.passed[0, index] = as_masks(pack, seen.passed)
        batch.discards[0, index] = as_masks(pack, seen.discards)
    if stock := state.round.stock:
        batch.stock[0, -len(stock) :] = [card_numbers(pack)[card] for card in stock]
    return batch


@cache
def row_rules(rules, round_number):
    state, _, _ = next(playout(rules, seed=0, rounds=1))
    return position_of(replace(view(state, state.turn), round_number=round_number)).rules


def differences_in_play(rules, told, seed):
    """Where a batch that is `told` some rules departs from two rounds of the engine under `rules`."""
    pack, number = rules.pack, card_numbers(rules.pack)
    for state, move, after in playout(rules, seed, rounds=2):
        if not isinstance(move, Draw | Bid | Pass | Play):
            continue
        batch, seen = batch_of(state), view(state, state.turn)
        if told != rules:
            batch.rules = row_rules(told, state.round.number)
        known = (*seen.hand, *seen.discards, seen.top_card, *(play.card for play in seen.plays))
        if batch.unseen[0].tolist() != as_masks(pack, set(pack.cards) - set(known)):
            yield "unseen cards"
        if isinstance(move, Draw):
            batch.move(np.array([move.keep]))
        elif isinstance(move, Bid):
            if tuple(np.flatnonzero(batch.legal_bids()[0])) != seen.legal.bids:
                yield "legal bids"
            batch.move(np.array([move.bid]))
        else:
            if batch.legal_cards()[0].tolist() != as_masks(pack, seen.legal.cards or seen.legal.passes):
                yield "legal cards"
            for card in move.cards if isinstance(move, Pass) else [move.card]:
                batch.move(np.array([number[card]]))
        # The engine skips the bids that are already made, or that a round does without.
        while batch.bidding and (batch.blind[0, batch.turn[0]] or batch.rules["round_bids_itself"][0]):
            batch.move(candidates_of(batch).move)
        if not batch.tricks_left:
            order, winner = rules.seats_after(state.round.dealer), after.ending and after.ending.winner
            yield from differences_at_end(rules, batch, order, after.scores, after.bags, after.sets, winner)
        else:
            expected = vars(batch_of(after))
            for name, value in vars(batch).items():
                if name not in ("rules", "stock") and not np.array_equal(value, expected[name]):
                    yield name


def differences_in_scoring(rules, told, seed):
    """The same for made-up rounds, with the big bids, bag limits and finishes that play seldom reaches."""
    rng, seats, sides = np.random.default_rng(seed), rules.players, len(rules.sides)
    side_of = [rules.side_of(seat) for seat in range(seats)]

    def row(by_seat, empty=0):
        return np.array([[*by_seat, empty, empty][:4]])

    for _ in range(40):
        tricks = rng.multinomial(rules.hand_size, rng.dirichlet([1] * seats))
        least = 0 if rules.nil_points or rules.zero_bid else 1
        bids = np.clip(tricks + rng.integers(-2, 2, seats), least, rules.hand_size)
        blind = (bids == 0) & (rng.random(seats) < 0.3) & (not rules.zero_bid)
        for members in map(list, rules.sides):
            blind[members] |= bids[members].all() and rng.random() < 0.2
        near = rng.choice([0, rules.target_score - 40, (rules.losing_score or -200) + 40], sides)
        scores = near + 10 * rng.integers(-3, 4, sides)
        bags = np.maximum((rules.bag_limit or 10) - rng.integers(1, 6, sides), 0)
        sets = np.maximum((rules.sets_to_lose or 0) - rng.integers(3, size=sides), 0)
        scored = [
            score_side(
                rules,
                *(each[list(members)].tolist() for each in (bids, tricks)),
                score=int(scores[side]),
                bags=int(bags[side]),
                blind=blind[list(members)].tolist(),
            )
            for side, members in enumerate(rules.sides)
        ]
        no_cards = np.zeros((1, 4, 4), np.int32)
        standings = row(scores[side_of]), row(bags[side_of])
        batch = Batch.start(seats, row_rules(told, 2), *standings, no_cards, row(sets[side_of]))
        batch.bids, batch.tricks, batch.blind[0, :seats] = row(bids, NO_BID), row(tricks), blind
        runs = sets.tolist() if rules.sets_to_lose else ()
        totals = (
            [side.score for side in scored],
            [side.bags for side in scored],
            sets_after(rules, runs, scored),
        )
        winner = judge(rules, 2, scored, sets=runs).winner
        yield from differences_at_end(rules, batch, range(seats), *totals, winner)


def differences_at_end(rules, batch, order, scores, bags, sets, winner):
    sides, later = [rules.side_of(seat) for seat in order], batch.next_round()
    for name, found, expected in (
        ("scores", batch.from_next_round(later.scores), [scores[side] for side in sides]),
        ("bags", batch.from_next_round(later.bags), [bags[side] for side in sides]),
        ("sets", batch.from_next_round(later.sets), [sets[side] if sets else 0 for side in sides]),
        ("winner", batch.winners(), [side == winner for side in sides]),
    ):
        if found[0, : rules.players].tolist() != expected:
            yield name


def differences(rules, told, seed):
    yield from differences_in_scoring(rules, told, seed)
    yield from differences_in_play(rules, told, seed)


@pytest.mark.parametrize(("name", "value"), FOLLOWED)
def test_a_batch_agrees_with_the_engine_on_every_move_and_score(name, value):
    rules = random_rules(f"{name} {value}", **LEFT_AT_DEFAULT, **{name: value})
    assert set(differences(rules, rules, seed=FOLLOWED.index((name, value)))) == set(), rules


# The number of players is no rule of a row: a batch cannot start without it.
@pytest.mark.parametrize(
    ("name", "value"),
    [(name, value) for name, value in FOLLOWED if name != "players" and value != DEFAULTS[name]],
)
def test_a_batch_that_is_not_told_of_an_option_is_caught(name, value):
    """This fails for a new option that a batch ignores, even if its effect is too rare for the test above."""
    for seed in range(60):
        rules = random_rules(seed, **LEFT_AT_DEFAULT, **{name: value})
        try:
            told = Rules.of(**{"mode": rules.mode, **rules.options, name: DEFAULTS[name]})
        except Refusal:
            continue
        if row_rules(told, 1) != row_rules(rules, 1) and any(differences(rules, told, seed)):
            return
    pytest.fail(f"Make `Batch` follow {name}={value!r}, or list the option in `RULES_NOT_FOLLOWED`.")


@pytest.mark.parametrize("preset", ["two-player", "nil-pass", "low-club"])
def test_the_net_is_told_the_same_whatever_is_hidden_from_the_seat(preset):
    for state, _, _ in playout(PRESETS[preset].rules(), seed=3, rounds=1):
        seen, whole = position_of(view(state, state.turn)), batch_of(state)
        for told, if_it_peeked in zip(
            *(features(each, candidates_of(each)) for each in (seen, whole)), strict=True
        ):
            np.testing.assert_array_equal(told, if_it_peeked)


def test_only_real_options_are_listed_as_not_followed():
    assert RULES_NOT_FOLLOWED.keys() < DEFAULTS.keys()


def test_cards_are_one_candidate_exactly_when_no_live_card_lies_between_them():
    rules = Rules.of(deck="jokers")
    pack, number = rules.pack, card_numbers(rules.pack)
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
        candidates = candidates_of(batch_of(state))
        assert set(candidates.move.tolist()) == lowest
        assert masks.count(candidates.equals).sum() == len(seen.legal.cards)


@pytest.mark.parametrize("players", [3, 4])
def test_a_deal_shares_the_whole_deck_equally(players):
    rules = Rules.of("cutthroat", players=players, deck="jokers")
    deck = np.array([as_masks(rules.pack, rules.pack.cards)] * 50)
    hands = deal(deck, players, np.random.default_rng(0))
    assert (hands.sum(axis=1) == deck).all()
    assert (masks.count(hands).sum(axis=2)[:, :players] == rules.hand_size).all()
    assert len(np.unique(hands, axis=0)) == 50


def test_cards_are_ranked_among_the_live_ones():
    rng = np.random.default_rng(0)
    live = rng.integers(1 << 16, size=300)
    held = live & rng.integers(1 << 16, size=300)
    for mask, among, ranked in zip(held, live, masks.ranked_among(held, live), strict=True):
        depths = [depth for depth in range(16) if among >> depth & 1]
        assert ranked == sum(1 << rank for rank, depth in enumerate(depths) if mask >> depth & 1)
