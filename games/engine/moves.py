"""What a seat can do on its turn."""

from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

from games.engine.cards import Card

PASS_SIZE = 2


@dataclass(frozen=True, slots=True)
class Blind:
    """Bid nil unseen, or decline and look at the hand."""

    nil: bool


@dataclass(frozen=True, slots=True)
class Bid:
    bid: int


@dataclass(frozen=True, slots=True)
class Pass:
    """Hand two cards to the partner."""

    cards: frozenset[Card]


@dataclass(frozen=True, slots=True)
class Play:
    card: Card


Move: TypeAlias = Blind | Bid | Pass | Play


@dataclass(frozen=True, slots=True)
class Legal:
    """A seat's choices. At most one list has anything in it, and off turn none does."""

    blind: tuple[bool, ...] = ()
    bids: tuple[int, ...] = ()
    passes: tuple[Card, ...] = ()
    """The cards from which to pick two."""
    cards: tuple[Card, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return (
            *map(Blind, self.blind),
            *map(Bid, self.bids),
            *(Pass(frozenset(pair)) for pair in combinations(self.passes, PASS_SIZE)),
            *map(Play, self.cards),
        )
