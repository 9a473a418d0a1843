"""Whole games under a mix of rules, which supply the scores and bags that rounds start from."""

import numpy as np

from bots.expert.masks import Array
from bots.expert.tables import NO_FLOOR, TERMS, Tables, deal, winners

# Shares of games. A cutthroat game has twice the rounds of a partnership one.
PARTNERSHIP_SHARE = 0.8
HOUSE_SHARE = 0.22
# Close finishes decide games but are rare in play from zero, so most games start at one.
ENDGAME_SHARE = 0.7
# Cutthroat has no loss line, and an untrained policy only ever loses points.
MOST_ROUNDS = 24
# Suit lengths, spades first: no jokers, two jokers, and two jokers with the deuce of diamonds.
DECKS = np.array([[13, 13, 13, 13], [15, 12, 12, 13], [16, 12, 12, 12]])


def draw_terms(size: int, seats: int, rng: np.random.Generator) -> Array:
    """Mostly the two default rule sets; the rest have a few house rules each."""
    house = rng.random(size) < HOUSE_SHARE

    def sometimes(share: float) -> Array:
        return house & (rng.random(size) < share)

    terms = np.zeros(size, TERMS)
    terms["partners"] = partners = (rng.random(size) < PARTNERSHIP_SHARE) & (seats == 4)
    lengths = DECKS[sometimes(0.35) * rng.integers(1, 3, size)]
    lengths[:, 3] -= seats == 3
    terms["deck"] = (1 << lengths) - 1
    terms["target"] = np.where(sometimes(0.3), rng.choice([200, 250, 300], size), 500)
    terms["floor"] = np.where(partners ^ sometimes(0.15), -200, NO_FLOOR)
    style = rng.choice(4, size, p=[0.6, 0.13, 0.12, 0.15]) * house
    terms["whiz"], terms["mirror"], terms["suicide"] = style == 1, style == 2, (style == 3) & partners
    terms["nil_points"] = np.where(sometimes(0.2), rng.choice([50, 50, 200], size), 100)
    terms["nil_points"] *= ~(sometimes(0.1) & (style == 0))
    terms["blind_nil"] = sometimes(0.3) & (style == 0) & (terms["nil_points"] > 0)
    terms["minimum_bid"] = sometimes(0.25) * (style == 0) * rng.choice([2, 3, 4, 4, 4, 5], size)
    terms["nil_tricks_help"] = sometimes(0.12)
    terms["nil_tricks_bag"] = (partners ^ sometimes(0.12)) & ~terms["nil_tricks_help"]
    terms["bag_limit"] = np.where(sometimes(0.15), rng.choice([3, 5, 5, 7], size), 10)
    terms["bag_penalty"] = np.where(sometimes(0.2), rng.choice([0, 0, 50, 200], size), 100)
    terms["bags_carry"] = partners ^ sometimes(0.1)
    for name, share in (("ten_for_200", 0.2), ("free_set", 0.15), ("free_lead", 0.2), ("unbid", 0.4)):
        terms[name] = sometimes(share)
    return terms


def _draw_standing(terms: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Scores and bags to start from: zero, or every side near the target."""
    size, terms = len(terms), terms[:, None]
    to_go = rng.integers(10, rng.choice([60, 120, 160], (size, 1)), (size, 4))
    # Whole tens make level scores likely, where one bag decides.
    to_go -= to_go % 10 * (rng.random((size, 1)) < 0.3)
    bags = rng.integers(terms["bag_limit"], size=(size, 4))
    late = rng.random((size, 1)) < ENDGAME_SHARE
    side = np.where(terms["partners"], np.arange(4) % 2, np.arange(4))
    scores = terms["target"] - to_go
    return late * np.take_along_axis(scores, side, axis=1), late * np.take_along_axis(bags, side, axis=1)


class Games:
    """A fixed number of tables. One whose game ends starts another under freshly drawn rules."""

    def __init__(self, size: int, seats: int, rng: np.random.Generator) -> None:
        self.seats, self.rng = seats, rng
        self.terms = draw_terms(size, seats, rng)
        self.scores, self.bags = np.zeros((2, size, 4), int)
        self.rounds = rng.integers(MOST_ROUNDS, size=size)
        # The deal passes left, and seat 0 always bids first.
        self.next_seats = np.array([1, 2, 3, 0] if seats == 4 else [1, 2, 0, 3])

    def deal(self) -> Tables:
        hands = deal(self.terms["deck"], self.seats, self.rng)
        tables = Tables.start(self.seats, self.terms, self.scores, self.bags, hands)
        # The policy learns to play a blind nil, not to choose one: here a side that trails does so by chance.
        trails = self.scores[:, : self.seats].max(axis=1, keepdims=True) - self.scores >= 100
        drawn = self.rng.integers(2 * self.seats, size=(len(hands), 1)) == np.arange(4)
        allowed = (self.terms["blind_nil"] & ~self.terms["unbid"])[:, None] & (np.arange(4) < self.seats)
        tables.bid_blind(trails & drawn & allowed)
        return tables

    def following(self, played: Tables) -> Tables:
        """The next round of the same games, not yet dealt."""
        scores, bags = (values[:, self.next_seats] for values in played.standing_if(played.made()))
        terms = played.terms.copy()
        terms["unbid"] = False
        return Tables.start(self.seats, terms, scores, bags, played.hands)

    def carry_on(self, following: Tables) -> None:
        self.terms, self.scores, self.bags = following.terms, following.scores, following.bags
        self.rounds += 1
        over = winners(self.seats, self.terms, self.scores).any(axis=1) | (self.rounds >= MOST_ROUNDS)
        self.terms[over] = terms = draw_terms(int(over.sum()), self.seats, self.rng)
        self.scores[over], self.bags[over] = _draw_standing(terms, self.rng)
        self.rounds[over] = 0
