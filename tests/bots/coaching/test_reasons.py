"""What the coach says of chances is checked against play that it did not do."""

import re
from dataclasses import replace
from itertools import combinations, islice, pairwise, permutations
from statistics import fmean

import numpy as np
import pytest
from msgspec import json

from benchmarks.reasons import counted_again
from bots.coaching import hint
from bots.coaching.differences import differences
from bots.coaching.luck import worth_of_cards
from bots.coaching.outcomes import Figure, Outcomes, play_out
from bots.coaching.reviews import judged
from bots.endings import Ending
from games import engine
from games.engine import Bid, Blind, BlindBid, Draw, Pass, Play, Redeal, Rules, move_codec
from games.engine.cards import RANKS
from games.engine.events import RoundDealt
from games.engine.state import Round
from tests.bots.positions import HARD, MIDDLING, STRONG, bidding, blind, playing
from tests.support.random_games import random_game

HEARTS = "KS 9S 4S AH 8H 3H KD 7D 3D QC 9C 8C 4C"
MISTAKES = {
    "own_nil": (
        playing("", "2S 4S 2H 3H JH AH 2D 4D 7D 3C 4C 6C 9C", [0, 3, 4, 4], 1, "QH 5H 6H", ""),
        Play("AH"),
    ),
    "partner_nil": (playing("", HEARTS, [4, 3, 0, 4], 1, "2H 5H 4H", ""), Play("3H")),
    "break_nil": (playing("", HEARTS, [3, 4, 4, 0], 1, "5H 6H 9H", ""), Play("AH")),
    "make_bid": (bidding("", MIDDLING, [3, 3, 3], []), Bid(6)),
    "bags": (bidding("", STRONG, [2, 2, 2], []), Bid(2)),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_the_figures_of_a_reason_hold_on_other_deals(code):
    position, move = MISTAKES[code]
    (verdict,) = judged([(position.view, move)])
    stated = [reason for reason in verdict.reasons() if None not in (reason.better, reason.worse)]
    assert code in [reason.code for reason in stated if reason.helps]
    # Four standard errors of the two samples together, and the rounding.
    errors = 4 * (2 / min(verdict.outcomes[0].evidence, 80)) ** 0.5
    for reason, better, worse in counted_again(verdict, stated, 80):
        assert (better.mean() > worse.mean()) == (reason.better > reason.worse)
        for figure, by_deal in ((reason.better, better), (reason.worse, worse)):
            assert figure == pytest.approx(by_deal.mean(), abs=0.05 + errors * by_deal.std())


def test_in_an_ending_the_figures_are_those_of_the_engine_over_every_layout():
    """Last to play on trick 12, so that every later card is forced."""
    (position,) = (each for each in HARD if each.habit == "takes the tricks of its own bid while covering")
    seen = position.view
    unseen = set(seen.rules.pack.cards) - {*seen.hand, *(play.card for play in seen.plays)}
    assert len(unseen) == 3
    outcomes = play_out(seen, [Play("AH"), Play("JH")], 50)
    for card, found in zip(("AH", "JH"), outcomes, strict=True):
        ends = [end for layout in layouts(seen, unseen) if (end := finished(seen, layout, card))]
        for figure, by_deal in found.figures.items():
            if exact := EXACT.get(figure.code):
                assert set(by_deal) == {exact(end) for end in ends}, figure


EXACT = {
    "make_bid": lambda sides: sides[0].made,
    "set_them": lambda sides: not sides[1].made,
    "partner_nil": lambda sides: sides[0].nil_points > 0,
    "bags": lambda sides: sides[0].new_bags,
    "tricks": lambda sides: sides[0].tricks,
    "points": lambda sides: sides[0].points - sides[1].points,
}


def layouts(seen, unseen):
    """Of one card each, less those in which a seat would have failed to follow suit."""
    voids = {
        (play.seat, trick[0].card[1])
        for trick in (*seen.tricks, seen.trick)
        for play in trick
        if play.card[1] != trick[0].card[1]
    }
    return [
        cards
        for cards in permutations(unseen)
        if not voids & {(n, card[1]) for n, card in enumerate(cards, 1)}
    ]


def finished(seen, layout, card):
    round = Round(
        number=seen.round_number, dealer=seen.dealer, hands=(seen.hand, *((each,) for each in layout)),
        bids=seen.bids, tricks_won=seen.tricks_won, leader=seen.trick[0].seat, unseen=(), bidders=(),
        plays=seen.plays, spades_broken=True,
    )  # fmt: skip
    state, move = engine.State(seen.rules, "", seen.scores, seen.bags, round), Play(card)
    while len(events := engine.decide(state, state.turn, move)) < 3:
        state = engine.replay(state, events)
        move = engine.legal(state, state.turn).moves[0]
    return events[2].sides


def test_the_luck_of_the_deals_alone_is_hardly_ever_given_as_a_reason():
    seen, move = bidding("", MIDDLING, [3, 3, 3], []).view, Bid(3)
    (whole,) = play_out(seen, [move], 8 * 40)
    parts = [
        replace(
            whole,
            deals=whole.deals[at::8],
            figures={figure: by_deal[at::8] for figure, by_deal in whole.figures.items()},
        )
        for at in range(8)
    ]
    stated = [reason for pair in combinations(parts, 2) for reason in differences(seen, (move, move), *pair)]
    assert len(stated) <= 0.02 * 28 * len(whole.figures)


def test_a_provably_worse_card_is_a_mistake_that_says_so(hasty):
    states = (state for seed in range(20) for state, _ in random_game(Rules.of(round_limit=1), seed))
    endings = (seen for state in states if len((seen := engine.view(state, state.turn or 0)).hand) == 2)
    seen, card, proof = next(
        (seen, card, proof)
        for seen in endings
        for card in seen.legal.cards
        if (proof := Ending(seen).proof_against(card))
    )
    (verdict,) = judged([(seen, Play(card))])
    (said,) = (reason for reason in verdict.reasons() if reason.code == f"proved_{proof.on}")
    assert (said.card, said.count, verdict.loss >= 1) == (proof.better, proof.layouts, True)


def test_a_bid_hint_shows_the_tricks_that_the_hand_takes():
    five_top_spades = "AS KS QS JS TS 2H 3H 4H 2D 3D 4D 2C 3C"
    best = hint(bidding("", five_top_spades, [], []).view).options[0]
    (likely,) = (reason for reason in best.reasons if reason.code == "likely_tricks")
    assert (len(best.tricks), best.tricks[:5]) == (14, [0] * 5)
    assert sum(best.tricks) == pytest.approx(1, abs=0.01)
    assert likely.count == np.argmax(best.tricks)
    assert likely.better == pytest.approx(np.dot(best.tricks, range(14)), abs=0.1)
    assert likely.better < 6


def first_view(rules, wanted):
    states = (state for seed in range(500) for state, _ in islice(random_game(rules, seed), 6))
    return next(seen for state in states if wanted((seen := engine.view(state, state.turn)).legal))


TURNS = {
    "draw": (Rules.of("cutthroat", players=2), lambda legal: legal.draws, Draw),
    "blind nil": (Rules.of(blind_nil=True, blind_nil_margin=0), lambda legal: legal.blind, Blind),
    "blind bid": (Rules.of(blind_bid_minimum=6, blind_nil_margin=0), lambda legal: legal.blind, BlindBid),
    "redeal": (Rules.of(redeal="no_spades"), lambda legal: legal.redeal, Redeal),
    "pass of one": (Rules.of(nil_pass=1), lambda legal: legal.passes, Pass),
    "pass of four": (Rules.of(nil_pass=4), lambda legal: legal.passes, Pass),
    "no bids": (
        Rules.of("cutthroat", players=3, first_round_bids_itself=True),
        lambda legal: legal.cards,
        Play,
    ),
}


@pytest.mark.parametrize(("rules", "wanted", "kind"), TURNS.values(), ids=TURNS)
def test_every_kind_of_move_is_hinted_and_judged_with_reasons(rules, wanted, kind, hasty):
    seen = first_view(rules, wanted)
    options = hint(seen).options
    moves = [move_codec.read(json.decode(json.encode(option)), "api") for option in options]
    assert len(set(moves) & set(seen.legal.moves)) == min(len(seen.legal.moves), 5)
    assert all(first.value >= second.value for first, second in pairwise(options))
    of_kind = [move for move in seen.legal.moves if isinstance(move, kind)]
    other = ([move for move in of_kind if move != moves[0]] or of_kind)[-1]
    followed, verdict = judged([(seen, moves[0]), (seen, other)])
    assert followed.loss == 0
    for reasons in (
        *(option.reasons for option in options),
        *([verdict.reasons()] if other != moves[0] else []),
    ):
        assert reasons
        assert all(re.fullmatch(r"[A-Z][^{}_]+\.", reason.text) for reason in reasons)


@pytest.mark.parametrize(
    "rules", [Rules.of(), Rules.of("cutthroat", players=3), Rules.of("cutthroat", players=2)]
)
def test_what_the_cards_give_one_side_they_take_from_the_others(rules):
    (dealt,) = engine.start(engine.State.new(rules, "luck"))
    worths = [worth_of_cards(rules, dealt, side) for side in range(len(rules.sides))]
    assert (fmean(worths), any(worths)) == (pytest.approx(0), True)


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_side_with_every_spade_and_every_ace_had_the_cards(dealer):
    rules = Rules.of(nil_points=None)
    cards = sorted(rules.pack.cards, key=lambda card: (card[1] == "S", RANKS.index(card[0])))
    hands = cards[26::2], cards[:26:2], cards[27::2], cards[1:26:2]
    assert worth_of_cards(rules, RoundDealt(4, dealer, tuple(map(rules.pack.sorted, hands))), 0) > 60


@pytest.mark.parametrize(("deals", "stated"), [(np.arange(40), ["make_bid"]), (np.arange(40) % 4, [])])
def test_a_deal_that_is_repeated_is_no_more_evidence(deals, stated):
    better, worse = (
        Outcomes(None, None, {Figure("make_bid"): np.full(40, made)}, deals) for made in (1.0, 0.0)
    )
    reasons = differences(bidding("", MIDDLING, [], []).view, (Bid(3), Bid(6)), better, worse)
    assert [reason.code for reason in reasons] == stated
    said = (
        "You are more likely to make your side's bid if you bid 3: over 95%, against under 5% if you bid 6."
    )
    assert all(reason.text == said for reason in reasons)


def test_a_hint_to_bid_blind_mentions_the_pass(hasty):
    seen = blind("", (100, 420), True).view
    best = hint(seen).options[0]
    assert best.nil
    assert "swap 2 cards with your partner" in best.reasons[0].text


def test_a_bid_that_is_not_the_likeliest_count_is_first_compared_with_that_count(hasty):
    seen = bidding("", STRONG, [2, 2], [], scores=(490, 0)).view
    best = hint(seen).options[0]
    codes, likeliest = [reason.code for reason in best.reasons], int(np.argmax(best.tricks))
    assert best.bid != likeliest
    assert codes[-1] == "likely_tricks"
    assert any(f"bid {likeliest}" in reason.text for reason in best.reasons[:-1])
