"""Every fact that the coach states is checked on the real hands, which it never saw, with the engine."""

import random
from functools import cache
from itertools import permutations
from typing import get_args

import pytest

from bots.coaching.differences import WORDINGS
from bots.coaching.facts import fact_between
from bots.coaching.kinds import KINDS, LESSONS, kind_of
from bots.coaching.shapes import ReasonCode
from games import engine
from games.engine import Bid, Blind, BlindBid, Play, Played, Redeal, Rules
from games.engine.notation import show_card
from games.engine.scoring import contracts, score_side
from tests.bots.positions import WEAK, bidding, playing
from tests.support.random_games import random_game, random_rules

GAMES = [
    *[Rules.of(round_limit=1)] * 6,
    *[Rules.of(round_limit=1, nil_pass=2, bidding="suicide")] * 2,
    *[Rules.of(round_limit=1, bidding="mirror", deck="jokers_two_deuces")] * 2,
    *(random_rules(seed, round_limit=1) for seed in range(6)),
    Rules.of("cutthroat", players=2, round_limit=1),
]


class Claim:
    """A fact, and the whole state of the game in which it was stated."""

    def __init__(self, state, moves, reason):
        self.state, self.reason, self.moves = state, reason, moves
        self.rules, self.round, self.me, self.pack = state.rules, state.round, state.turn, state.rules.pack
        self.better, self.worse = (getattr(move, "card", None) for move in moves)
        self.partner = self.rules.partner_of(self.me)
        self.leading = self.pack.winning(self.round.trick) if self.round.trick else None
        self.others = [card for seat, hand in enumerate(self.round.hands) if seat != self.me for card in hand]
        self.waiting = self.rules.seats_after(self.me)[: self.rules.players - 1 - len(self.round.trick)]

    def leader_after(self, card):
        return self.pack.winning([*self.round.trick, Played(self.me, card)]).seat

    def takes(self, card):
        return self.leader_after(card) == self.me

    def winners_after(self, card):
        """Who can win the trick, whatever the others play."""

        def winners(state, move):
            events = engine.decide(state, state.turn, move)
            if len(events) > 1:
                return {events[1].winner}
            state = engine.replay(state, events)
            return set().union(*(winners(state, each) for each in engine.legal(state, state.turn).moves))

        return winners(self.state, Play(card))

    def on_nil(self, seat):
        return self.rules.is_nil(self.round.bids[seat]) and not self.round.tricks_won[seat]

    def needed(self):
        contract = contracts(self.rules, self.round.bids, self.round.tricks_won)[self.rules.side_of(self.me)]
        counts = contract.bid is not None and self.me in contract.seats
        return max(contract.bid - contract.tricks, 0) if counts else None

    def outranks(self, card, other):
        return self.pack.suit[card] == self.pack.suit[other] and self.pack.beats(card, other)

    def is_top(self, card):
        return not any(self.outranks(each, card) for each in self.others)

    def top_spades(self):
        spades = self.pack.of_suit(self.round.hands[self.me], "S")
        return sum(self.is_top(card) for card in spades if card != self.worse)

    def lacks(self, seat, card):
        return not self.pack.of_suit(self.round.hands[seat], self.pack.suit[card])

    def both_lose(self):
        return not self.takes(self.better) and not self.takes(self.worse)

    def unseen_above_top_card(self):
        top, own = self.round.stock[0], [each for each in self.round.draws if each.seat == self.me]
        seen = {card for draw in own for card in (draw.kept, draw.discarded)}
        return sum(self.outranks(card, top) for card in set(self.pack.cards) - seen)

    def only_passed_by(self, index):
        return self.moves[index].cards - self.moves[1 - index].cards


HOLDS = {
    "same_card": lambda c: (
        c.takes(c.better) == c.takes(c.worse)
        and all(c.pack.beats(card, c.better) == c.pack.beats(card, c.worse) for card in c.others)
    ),
    "takes_trick_on_nil": lambda c: c.on_nil(c.me) and c.takes(c.worse) and not c.takes(c.better),
    "sheds_high_card": lambda c: (
        c.both_lose() and c.outranks(c.better, c.worse) and (c.on_nil(c.me) or c.needed() == 0)
    ),
    "leaves_nil_uncovered": lambda c: (
        c.on_nil(c.partner) and c.leader_after(c.worse) == c.partner == c.reason.seat and c.takes(c.better)
    ),
    "shelters_nil": lambda c: (
        c.on_nil(c.partner) and c.partner in c.waiting and c.outranks(c.better, c.worse)
    ),
    "rescues_nil": lambda c: (
        c.on_nil(c.reason.seat)
        and c.leader_after(c.better) == c.reason.seat != c.partner
        and c.takes(c.worse)
    ),
    "leads_under_nil": lambda c: (
        c.on_nil(c.reason.seat) and c.reason.seat not in (c.me, c.partner) and c.outranks(c.worse, c.better)
    ),
    "trumps_partner": lambda c: HOLDS["overtakes_partner"](c) and not c.outranks(c.worse, c.leading.card),
    "overtakes_partner": lambda c: (
        c.leading == Played(c.partner, c.reason.card)
        and c.takes(c.worse)
        and ("sure" not in c.reason.text or c.winners_after(c.better) == {c.partner})
    ),
    "cheaper_card_wins": lambda c: c.winners_after(c.better) == {c.me} and c.outranks(c.worse, c.better),
    "ducks_sure_trick": lambda c: c.winners_after(c.better) == {c.me} and HOLDS["ducks_trick"](c),
    "ducks_trick": lambda c: c.takes(c.better) and not c.takes(c.worse) and c.reason.count == c.needed(),
    "unneeded_trick": lambda c: c.needed() <= c.top_spades() and c.takes(c.worse) and not c.takes(c.better),
    "throws_top_card": lambda c: c.both_lose() and c.is_top(c.worse),
    "keeps_higher_card": lambda c: c.both_lose() and c.outranks(c.worse, c.better),
    "higher_card_out": lambda c: (
        c.waiting
        and c.outranks(c.reason.card, c.worse)
        and c.reason.card not in (*c.round.hands[c.me], *(play.card for play in c.round.plays))
    ),
    "leads_into_void": lambda c: c.reason.seat != c.partner and c.lacks(c.reason.seat, c.worse),
    "leads_to_partners_void": lambda c: c.lacks(c.partner, c.better),
    "leads_top_card": lambda c: not c.leading and c.is_top(c.better),
    "higher_bid": lambda c: c.moves[0].bid - c.moves[1].bid == c.reason.count > 0,
    "nil_stakes": lambda c: all(
        score_side(c.rules, [0], [won], blind=[Blind(True) in c.moves]).nil_points == sign * c.reason.count
        for won, sign in ((0, 1), (1, -1))
    ),
    "blind_stakes": lambda c: any(isinstance(move, BlindBid) for move in c.moves),
    "top_card_rank": lambda c: (
        (c.reason.card, c.reason.count) == (c.round.stock[0], c.unseen_above_top_card())
    ),
    "passes_high_card": lambda c: c.on_nil(c.me) and c.reason.card in c.only_passed_by(0),
    "passes_low_card": lambda c: c.on_nil(c.partner) and c.reason.card in c.only_passed_by(0),
    "no_spades": lambda c: c.moves[0] == Redeal() and c.lacks(c.me, "AS"),
}
NO_FACTS = {"likely_tricks", "proved_result", "proved_score", "judgement", "as_good", "only_move", *WORDINGS}


def rare_states():
    """A blind bid and a redeal on offer."""
    rules = Rules.of(blind_bid_minimum=6, blind_nil_margin=0)
    yield next(random_game(rules, 0))[0]
    firsts = (next(random_game(Rules.of(redeal="no_spades"), seed))[0] for seed in range(1000))
    yield next(state for state in firsts if engine.legal(state, state.turn).redeal)


@cache
def claims():
    rng, found = random.Random(0), {}
    played = [state for seed, rules in enumerate(GAMES) for state, _ in random_game(rules, seed)]
    for state, most in [
        *((each, 3) for each in played if not each.ending),
        *((each, 40) for each in rare_states()),
    ]:
        view = engine.view(state, state.turn)
        moves = rng.sample(view.legal.moves, min(len(view.legal.moves), most))
        for pair in permutations(moves, 2):
            if reason := fact_between(view, *pair):
                found.setdefault(reason.code, []).append(Claim(state, pair, reason))
    return found


def test_every_code_is_a_fact_with_a_check_or_is_known_not_to_be():
    assert set(get_args(ReasonCode)) == set(HOLDS) | NO_FACTS


@pytest.mark.parametrize("code", HOLDS)
def test_a_fact_is_true_of_the_real_hands(code):
    for claim in claims()[code][:150]:
        assert HOLDS[code](claim), claim.reason
        assert all(show_card(card) in claim.reason.text for card in (claim.better, claim.worse) if card)


HAND = "KS 9S 4S KD 9D 7D 5D 3D QC 9C 8C 4C 2C"
HEARTS = "KS 9S 4S AH QH 3H KD 7D 3D QC 9C 8C 4C"
SAID = [
    (
        playing("", HAND, [3, 3, 3, 3], 1, "5H AH 9H", ""), "2C", "4S", "partners_trick",
        "Your partner is sure to win this trick with the A♥, "
        "and the 4♠ trumps your own side's card: the 2♣ does not.",
    ),
    (
        playing("", HEARTS, [4, 3, 3, 2], 1, "5H 6H 9H", ""), "QH", "AH", "wasted_card",
        "The Q♥ is enough to win this trick, and saves the A♥ for later.",
    ),
    (
        playing("", HEARTS, [4, 3, 3, 2], 1, "5H 6H 9H", ""), "QH", "3H", "missed_trick",
        "The Q♥ is sure to win this trick, and the 3♥ gives the trick up "
        "while your side's bid needs 7 more tricks.",
    ),
    (
        playing("", HEARTS, [4, 3, 0, 4], 1, "5H 9H 2H", ""), "QH", "3H", "partner_nil",
        "Your partner bid nil and is winning the trick with the 9♥: the Q♥ saves them, and the 3♥ does not.",
    ),
    (
        playing("", HEARTS, [3, 4, 4, 0], 1, "5H 6H 9H", ""), "3H", "QH", "opponent_nil",
        "The player on your right bid nil and is winning the trick with the 9♥: "
        "the 3♥ leaves it with them, and the Q♥ saves them.",
    ),
]  # fmt: skip


@pytest.mark.parametrize(("position", "better", "worse", "kind", "text"), SAID)
def test_a_fact_is_a_plain_sentence_and_names_the_kind_of_mistake(position, better, worse, kind, text):
    both = position.view, Play(better), Play(worse)
    assert (fact_between(*both).text, kind_of(*both)) == (text, kind)


@pytest.mark.parametrize(
    ("better", "played", "rules", "kind"),
    [
        (2, 4, {}, "overbid"),
        (2, 1, {}, "underbid"),
        (0, 1, {}, "missed_nil"),
        (1, 0, {}, "risky_nil"),
        (1, 0, {"nil_points": None, "zero_bid": True}, "underbid"),
    ],
)
def test_a_wrong_bid_is_named_by_how_it_was_wrong(better, played, rules, kind):
    assert kind_of(bidding("", WEAK, [], [], Rules.of(**rules)).view, Bid(better), Bid(played)) == kind


def test_every_kind_of_mistake_has_a_title_and_a_tip():
    assert tuple(LESSONS) == KINDS
