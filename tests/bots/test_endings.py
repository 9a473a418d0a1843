"""The solver against `benchmarks.blunders`, which shares no code with it."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.blunders import fitting_deals, provably_worse
from bots.endings import Ending, best_sound_card
from bots.endings.layouts import Unseen
from games.engine import Rules, State, decide, replay, start, view
from tests.support.random_games import random_rules

RULES = [
    Rules.of(),
    Rules.of("cutthroat"),
    Rules.of("cutthroat", players=2),
    Rules.of("cutthroat", players=3, deck="jokers"),
    Rules.of(nil_pass=4, bidding="suicide"),
    Rules.of(first_trick="lowest_clubs", bidding="mirror", sets_to_lose=1),
    *map(random_rules, range(10)),
]


@cache
def endings(rules, seed):
    """Each turn of the last three tricks of a round of random play, in a close game with many bags."""
    rng, state = Random(seed), State.new(rules, str(seed))
    state = replace(
        state,
        scores=tuple(rules.target_score - rng.randint(10, 70) for _ in rules.sides),
        bags=tuple(rng.randrange(rules.bag_limit or 1) for _ in rules.sides),
    )
    state, found = replay(state, start(state)), []
    while state.turn is not None and state.round.number == 1:
        seen = view(state, state.turn)
        if seen.legal.cards and len(seen.hand) <= 3:
            found.append((state, seen))
        moves = seen.legal.moves
        state = replay(state, decide(state, seen.seat, rng.choice(moves[:6] if seen.legal.bids else moves)))
    return found


@pytest.mark.parametrize("rules", RULES)
def test_the_layouts_are_the_real_one_and_every_other_that_the_engine_allows(rules):
    for state, seen in endings(rules, 0)[2::3]:
        layouts = [layout | {seen.seat: seen.hand} for layout in Unseen.of(seen).layouts()]
        assert dict(enumerate(state.round.hands)) in layouts
        assert sorted(sorted(each.items()) for each in layouts) == sorted(
            sorted(each.items()) for each in fitting_deals(seen)
        )


def test_a_card_has_a_proof_against_it_exactly_when_brute_force_finds_one():
    verdicts = Counter()
    for rules in RULES:
        for _, seen in endings(rules, 0) + endings(rules, 1):
            if len(seen.legal.cards) > 1 and len(list(Unseen.of(seen).layouts())) <= 12:
                ending = Ending(seen)
                for card in seen.legal.cards:
                    proof = ending.proof_against(card)
                    assert (proof and proof.on) == provably_worse(seen, card)
                    verdicts[proof and proof.on] += 1
                assert not ending.proof_against(best_sound_card(seen, []))
    assert min(verdicts[each] for each in ("result", "score", None)) >= 5


def test_a_lowest_club_and_a_spade_on_the_first_trick_show_what_a_hand_lacks():
    def possible(rules, hands):
        state = State.new(rules, "")
        state = replay(state, [replace(start(state)[0], dealer=3, bidding=False, hands=hands)])
        for _ in range(3):
            state = replay(state, decide(state, state.turn, view(state, state.turn).legal.moves[0]))
        return Unseen.of(view(state, 3)).possible

    cards = Rules.of().pack.cards
    clubs, red, spades = cards[:13], cards[13:39], cards[39:]
    hands = (clubs[:4] + red[:9], clubs[6:] + red[9:15], spades, clubs[4:6] + red[15:])
    shown = possible(Rules.of(first_trick="lowest_clubs"), hands)
    assert {card for card in shown[1] if card in clubs} == set(clubs[7:])
    assert shown[2] == set(spades[1:])
    assert "3C" in possible(Rules.of(first_trick="lowest_club_leads"), hands)[1]


def test_an_ending_with_more_layouts_than_asked_for_is_left_alone():
    proved = [
        (seen, card, proof)
        for _, seen in endings(RULES[0], 0) + endings(RULES[0], 1) + endings(RULES[2], 0)
        for card in seen.legal.cards
        if len(seen.hand) == 2 and (proof := Ending(seen).proof_against(card)) and proof.layouts > 1
    ]
    assert proved
    for seen, card, proof in proved:
        assert best_sound_card(seen, [card], proof.layouts - 1) == card
        assert best_sound_card(seen, [card], proof.layouts) != card
