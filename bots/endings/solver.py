"""Plays out one layout in every way, with all cards face up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from bots.endings.goals import Goals, Tricks
from bots.endings.layouts import Layout
from games.engine import Card, SeatView
from games.engine.cards import SUITS

Suits: TypeAlias = tuple[tuple[int, ...], ...]
"""For each suit, spades first, the seat that holds each live card, highest first.

Ranks are left out, so that endings which differ only in cards long gone are solved once.
"""
Place: TypeAlias = tuple[int, int]
"""A card's suit and index in `Suits`. Of two cards that can take a trick, the smaller place does."""


class Reach(NamedTuple):
    """The goals that a card reaches on one layout, if its player goes on to play as well as possible."""

    best_play: int
    """With its partner playing for it, and every rival against it."""
    sure: int
    """Whatever the others do."""
    possible: int
    """With all the help that the others can give."""


class Solver:
    """A value is the three sets of a `Reach`, side by side in one integer."""

    def __init__(self, view: SeatView, goals: Goals) -> None:
        self.view, self.players, self.width = view, view.rules.players, goals.count
        self.every_goal = (1 << goals.count) - 1
        best_play, sure, possible = (self.every_goal << part * goals.count for part in range(3))
        helpers = {
            view.seat: best_play | sure | possible,
            view.rules.partner_of(view.seat): best_play | possible,
        }
        self.helps = [helpers.get(seat, possible) for seat in range(self.players)]
        """By seat, the goals that it plays for. It plays against the rest."""
        thrice = sum(1 << part * goals.count for part in range(3))
        self.final = {tricks: reached * thrice for tricks, reached in goals.reached.items()}
        self.solved: dict[tuple[Suits, int, Tricks, bool], int] = {}

    def reach(self, layout: Layout, cards: Iterable[Card]) -> dict[Card, Reach]:
        """What each of these cards of the viewer's reaches."""
        view, pack = self.view, self.view.rules.pack
        holder = {card: seat for seat, hand in (layout | {view.seat: view.hand}).items() for card in hand}
        holder |= {play.card: play.seat for play in view.trick}
        live = pack.sorted(holder)[::-1]
        by_suit = [pack.of_suit(live, suit) for suit in reversed(SUITS)]
        place = {card: (suit, at) for suit, each in enumerate(by_suit) for at, card in enumerate(each)}
        suits = tuple([tuple([holder[card] for card in each]) for each in by_suit])
        trick = tuple([place[play.card] for play in view.trick])
        broken = view.spades_broken or view.rules.spades_lead_freely
        return {
            card: self._unpack(self._after(suits, (*trick, place[card]), view.seat, view.tricks_won, broken))
            for card in cards
        }

    def _unpack(self, value: int) -> Reach:
        return Reach(value & self.every_goal, value >> self.width & self.every_goal, value >> 2 * self.width)

    def _turn(self, suits: Suits, trick: tuple[Place, ...], seat: int, tricks: Tricks, broken: bool) -> int:
        by_some, by_all = 0, -1
        for place in _choices(suits, trick, seat, broken):
            value = self._after(suits, (*trick, place), seat, tricks, broken)
            by_some |= value
            by_all &= value
        return by_all | by_some & self.helps[seat]

    def _after(self, suits: Suits, trick: tuple[Place, ...], seat: int, tricks: Tricks, broken: bool) -> int:
        """The value once `seat` has played the trick's latest card."""
        if len(trick) < self.players:
            return self._turn(suits, trick, (seat + 1) % self.players, tricks, broken)
        best = min(trick)
        if best[0] not in (0, trick[0][0]):
            best = min([place for place in trick if place[0] == trick[0][0]])
        winner = suits[best[0]][best[1]]
        tricks = (*tricks[:winner], tricks[winner] + 1, *tricks[winner + 1 :])
        if tricks in self.final:
            return self.final[tricks]
        left = list(suits)
        for suit, at in sorted(trick, reverse=True):
            left[suit] = left[suit][:at] + left[suit][at + 1 :]
        # No side suit is special, so any order of them is the same ending.
        key = ((left[0], *sorted(left[1:])), winner, tricks, broken or best[0] == 0)
        if key not in self.solved:
            self.solved[key] = self._turn(key[0], (), *key[1:])
        return self.solved[key]


def _choices(suits: Suits, trick: tuple[Place, ...], seat: int, broken: bool) -> Iterator[Place]:
    """The legal cards, less each that is next below another of the same hand."""
    if trick:
        allowed = [trick[0][0]] if seat in suits[trick[0][0]] else range(4)
    else:
        allowed = range(1, 4) if not broken and any(seat in suit for suit in suits[1:]) else range(4)
    for suit in allowed:
        above = None
        for at, holder in enumerate(suits[suit]):
            if holder == seat != above:
                yield suit, at
            above = holder
