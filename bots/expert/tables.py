"""The rules in batched form: many tables play one round in lock-step.

This is the only copy of the rules outside the engine, and a test holds the two equal. Seat 0 bids first.
Arrays always have four seats; with three players the fourth is empty.
"""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from bots.expert import masks
from bots.expert.masks import NO_CARD, SUITS, Array

NO_BID = -1
BIDS = np.arange(18)
ACROSS = np.array([2, 3, 0, 1])
NO_FLOOR = -(10**8)
NO_BAG_LIMIT = 10**6

# What differs from table to table.
TERMS = np.dtype(
    [
        ("deck", np.int32, 4),
        ("partners", bool),
        ("target", np.int32),
        ("floor", np.int32),
        ("nil_points", np.int32),
        ("nil_tricks_bag", bool),
        ("nil_tricks_help", bool),
        ("bag_limit", np.int32),
        ("bag_penalty", np.int32),
        ("bags_carry", bool),
        ("minimum_bid", np.int32),
        ("ten_for_200", bool),
        ("free_set", bool),
        ("free_lead", bool),
        ("whiz", bool),
        ("mirror", bool),
        ("suicide", bool),
        ("unbid", bool),
        ("blind_nil", bool),
    ],
    align=True,
)

# What each seat's play has shown everyone, as masks by suit.
PLAYED, LED, DISCARDED, LACKS, DECLINED, SKIPPED = range(6)

# The seats as each one sees them: itself, left, across, right.
_AROUND = {
    4: (np.arange(4)[:, None] + np.arange(4)) % 4,
    3: np.array([[0, 1, 3, 2], [1, 2, 3, 0], [2, 0, 3, 1], [3, 3, 3, 3]]),
}


@dataclass
class Tables:
    """Every array's first axis is the table. Scores and bags are by seat, and equal between partners."""

    seats: int
    step: int
    terms: Array
    scores: Array
    bags: Array
    hands: Array
    shown: Array
    bids: Array
    blind: Array
    tricks: Array
    turn: Array
    led: Array
    best: Array
    winner: Array

    @classmethod
    def start(cls, seats: int, terms: Array, scores: Array, bags: Array, hands: Array) -> Self:
        size = len(terms)
        return cls(
            seats=seats,
            step=0,
            terms=terms,
            scores=scores,
            bags=bags,
            hands=hands,
            shown=np.zeros((size, 4, 6, 4), np.int32),
            bids=np.full((size, 4), NO_BID),
            blind=np.zeros((size, 4), bool),
            tricks=np.zeros((size, 4), int),
            turn=np.zeros(size, int),
            led=np.full(size, -1),
            best=np.full(size, NO_CARD),
            winner=np.full(size, -1),
        )

    def take(self, rows: Array) -> Self:
        """A copy of the given tables."""
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return replace(self, **{name: v.take(rows, axis=0) for name, v in values if not isinstance(v, int)})

    @property
    def rows(self) -> Array:
        return np.arange(len(self.turn))

    @property
    def hand_size(self) -> int:
        return 52 // self.seats

    @property
    def bidding(self) -> bool:
        return self.step < self.seats

    @property
    def place(self) -> int:
        """How many have already bid, or played to this trick."""
        return self.step % self.seats

    @property
    def tricks_left(self) -> int:
        return self.hand_size - max(self.step // self.seats - 1, 0)

    @property
    def around(self) -> Array:
        """The seat on turn, then those to its left, across and to its right."""
        return _AROUND[self.seats][self.turn]

    @property
    def hand(self) -> Array:
        hand: Array = self.hands[self.rows, self.turn]
        return hand

    @property
    def gone(self) -> Array:
        played = self.shown[:, :, PLAYED]
        return played[:, 0] | played[:, 1] | played[:, 2] | played[:, 3]

    @property
    def unseen(self) -> Array:
        """The cards that the seat on turn knows to be in the other hands."""
        unseen: Array = self.terms["deck"] & ~(self.gone | self.hand)
        return unseen

    def side_total(self, by_seat: Array) -> Array:
        total: Array = by_seat + by_seat[:, ACROSS] * self.terms["partners"][:, None]
        return total

    def bid_blind(self, seats: Array) -> None:
        """Blind nils are bid before any other bid, whatever their seat."""
        self.blind |= seats
        self.bids[seats] = 0

    def legal_bids(self) -> Array:
        """For each table, whether each of `BIDS` is open to the seat on turn."""
        terms = self.terms[:, None]
        partner = np.where(self.terms["partners"], self.bids[self.rows, ACROSS[self.turn]], NO_BID)[:, None]
        second, nil = partner != NO_BID, BIDS == 0
        spades = masks.count(self.hand[:, :1])
        legal = (self.hand_size >= BIDS) & (~nil | (terms["nil_points"] > 0))
        enough = np.maximum(partner, 0) + BIDS >= terms["minimum_bid"]
        legal &= enough | ~second & (nil | terms["partners"] & ~terms["suicide"])
        legal &= ~terms["whiz"] | nil | (spades == BIDS)
        legal &= ~terms["mirror"] | (spades == BIDS)
        legal &= ~(terms["suicide"] & second) | (nil == (partner > 0))
        legal = np.where(self.blind[self.rows, self.turn, None], nil, legal)
        # A round without bids plays like one in which everybody wants every trick.
        return np.where(terms["unbid"], self.hand_size == BIDS, legal)

    def legal_cards(self) -> Array:
        hand = self.hand
        if self.place:
            wanted = hand * (self.led[:, None] == SUITS)
        else:
            may_lead_spades = (self.gone[:, 0] != 0) | self.terms["free_lead"]
            wanted = hand * (may_lead_spades[:, None] | (SUITS != 0))
        return np.where(wanted.any(axis=1, keepdims=True), wanted, hand)

    def move(self, moves: Array) -> None:
        """Make one legal bid, or play one legal card, at every table."""
        rows = self.rows
        if self.bidding:
            self.bids[rows, self.turn] = moves
        else:
            if not self.place:
                self.led = moves >> 4
            self.hands[rows, self.turn, moves >> 4] ^= 1 << (moves & 15)
            self.shown[rows, self.turn] |= shown_by(moves, self.led, self.best)
            wins = masks.beats(moves, self.best)
            self.best = np.where(wins, moves, self.best)
            self.winner = np.where(wins, self.turn, self.winner)
        self.step += 1
        self.turn = (self.turn + 1) % self.seats
        if not self.place and self.step > self.seats:
            self.tricks[rows, self.winner] += 1
            self.turn = self.winner
            self.led, self.best, self.winner = (np.full(len(rows), blank) for blank in (-1, NO_CARD, -1))

    def contracts(self) -> tuple[Array, Array]:
        """By seat, the side's bid and the tricks that count towards it."""
        counts = (self.bids != 0) | self.terms["nil_tricks_help"][:, None]
        return self.side_total(np.maximum(self.bids, 0)), self.side_total(self.tricks * counts)

    def standing_if(self, made: Array) -> tuple[Array, Array]:
        """Scores and bags if the round ended on the tricks so far, with these seats' contracts made."""
        terms = self.terms[:, None]
        contract, counted = self.contracts()
        fresh = np.maximum(counted - contract, 0)
        fresh += (self.side_total(self.tricks) - counted) * terms["nil_tricks_bag"]
        reward = np.where(terms["ten_for_200"] & (contract >= 10), 200, 10 * contract)
        nils = (self.bids == 0) * np.where(self.tricks, -1, 1) * terms["nil_points"] * (1 + self.blind)
        points = np.where(made, reward, -10 * contract * ~terms["free_set"]) + fresh + self.side_total(nils)
        bags = self.bags + fresh
        penalties = np.where(terms["bags_carry"], bags // terms["bag_limit"], bags >= terms["bag_limit"])
        points -= penalties * terms["bag_penalty"]
        bags = np.where(terms["bags_carry"], bags % terms["bag_limit"], bags * (penalties == 0))
        return (
            self.scores + np.where(terms["unbid"], 10 * counted, points),
            np.where(terms["unbid"], self.bags, bags),
        )

    def made(self) -> Array:
        contract, counted = self.contracts()
        made: Array = counted >= contract
        return made


def shown_by(card: Array, led: Array, best: Array) -> Array:
    """What playing a card tells the table, given the suit led and the card that was winning."""
    played = masks.as_hand(card)
    off_suit, loses = (card >> 4 != led)[:, None], ~masks.beats(card, best)[:, None]
    in_led = led[:, None] == SUITS
    between = masks.above(card & 15) & np.where(card >> 4 == best >> 4, masks.below(best & 15), 0xFFFF)
    shown = np.empty((len(card), 6, 4), np.int32)
    shown[:, PLAYED] = played
    shown[:, LED] = played * (best == NO_CARD)[:, None]
    shown[:, DISCARDED] = played * off_suit
    shown[:, LACKS] = 0xFFFF * (in_led & off_suit)
    # Winners it might have played and did not, and higher losers it might have shed and did not.
    shown[:, DECLINED] = masks.beaters(best) * (loses & (in_led ^ off_suit))
    shown[:, SKIPPED] = between[:, None] * (loses & (played != 0))
    return shown


def deal(cards: Array, seats: int, rng: np.random.Generator) -> Array:
    """Shuffle each table's four masks of cards into equal hands."""
    size = len(cards)
    order = np.argsort(rng.random((size, 64)) - masks.bits(cards).reshape(size, 64), axis=1)
    each = int(masks.count(cards[0]).sum()) // seats
    held = np.zeros((size, 4, 64), bool)
    held[np.arange(size)[:, None], np.arange(seats * each) // each, order[:, : seats * each]] = True
    return np.packbits(held, axis=2, bitorder="little").view("<u2").astype(np.int32)


def winners(seats: int, terms: Array, scores: Array) -> Array:
    """By seat, whether these scores end the game in its favour."""
    live = scores[:, :seats]
    high = live.max(axis=1)
    ahead = (scores == high[:, None]) & (np.arange(4) < seats)
    over = (high >= terms["target"]) | (live.min(axis=1) <= terms["floor"])
    won: Array = ahead & (over & (ahead.sum(axis=1) == 1 + terms["partners"]))[:, None]
    return won
