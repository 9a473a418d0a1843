"""Which cards are provably worse than another. docs/expert.md gives the definition in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import Literal

from bots.endings.goals import Goals
from bots.endings.layouts import Layout, Unseen, unseen_cards
from bots.endings.solver import Reach, Solver
from games.engine import Card, SeatView

TRICKS = 3
"""How many tricks are left when an ending begins."""
CHEAP = 105
"""As many layouts as the last two tricks can have. They take a few milliseconds."""


@dataclass(frozen=True, slots=True)
class Proof:
    """The card `better` is at least as good on all the `layouts` that fit, and better on `better_in`."""

    better: Card
    on: Literal["result", "score"]
    """Whether it is better for the game's result, or for the round's score."""
    layouts: int
    better_in: int


class Ending:
    """The choice of the seat on turn. It solves only as many layouts as each question needs.

    It proves nothing before the last three tricks, or if more than `most_layouts` fit.
    """

    def __init__(self, view: SeatView, most_layouts: int | None = None) -> None:
        self._view, self._layouts = view, list[Layout]()
        self._lowest = _lowest_equals(view) if len(view.hand) <= TRICKS else {}
        self._cards = sorted(set(self._lowest.values()), key=view.legal.cards.index)
        self._solved: list[dict[Card, Reach]] = []
        if len(self._cards) > 1:
            layouts = list(islice(Unseen.of(view).layouts(), most_layouts and most_layouts + 1))
            if not most_layouts or len(layouts) <= most_layouts:
                # Neighbours are alike, so a layout that refutes a claim comes sooner in a mixed order.
                Random(0).shuffle(layouts)
                self._layouts = layouts

    def proof_against(self, card: Card) -> Proof | None:
        """Why a legal card is worse than another, if it is. Some card always has no proof against it."""
        if not self._layouts:
            return None
        card = self._lowest[card]
        return self._on_result(card) or next(
            (
                Proof(other, "score", len(self._layouts), count)
                for other in self._cards
                if (count := self._better_in(other, card, self._goals.score)) and not self._on_result(other)
            ),
            None,
        )

    def _on_result(self, card: Card) -> Proof | None:
        for other in self._cards:
            if count := self._better_in(other, card, self._goals.result):
                return Proof(other, "result", len(self._layouts), count)
        return None

    def _better_in(self, card: Card, than: Card, goals: int) -> int:
        """On how many layouts a card is better than another, or 0 if it may ever be worse."""
        if not goals or card == than:
            return 0
        with_best_play, with_help, never_worse = 0, 0, True
        for reach in self._reaches():
            first, second = reach[card], reach[than]
            if second.best_play & ~first.best_play & goals:
                return 0
            with_best_play += bool(first.best_play & ~second.best_play & goals)
            with_help += bool(first.possible & ~second.sure & goals)
            never_worse = never_worse and not second.possible & ~first.sure & goals
        return with_best_play or with_help * never_worse

    def _reaches(self) -> Iterator[dict[Card, Reach]]:
        for index, layout in enumerate(self._layouts):
            if index == len(self._solved):
                self._solved.append(self._solver.reach(layout, self._cards))
            yield self._solved[index]

    @cached_property
    def _goals(self) -> Goals:
        return Goals(self._view)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self._view, self._goals)


def _lowest_equals(view: SeatView) -> dict[Card, Card]:
    """For each legal card, the lowest one from which no live card parts it."""
    pack, lowest = view.rules.pack, dict[Card, Card]()
    live = pack.sorted([*view.legal.cards, *unseen_cards(view), *(play.card for play in view.trick)])
    for below, card in zip((None, *live), live, strict=False):
        if card in view.legal.cards:
            lowest[card] = lowest[below] if below in lowest and pack.suit[below] == pack.suit[card] else card
    return lowest


def best_sound_card(view: SeatView, ranked: Sequence[Card], most_layouts: int | None = CHEAP) -> Card:
    """The first card of a ranking that is not provably worse than another legal card."""
    ending = Ending(view, most_layouts)
    return next(card for card in (*ranked, *view.legal.cards) if not ending.proof_against(card))
