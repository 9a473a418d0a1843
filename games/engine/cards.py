"""Cards, decks, and which card takes a trick."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

Card: TypeAlias = str
"""Rank then suit, as in `AS` and `TD`. The jokers are `BJ` and `LJ`."""

DeckName: TypeAlias = Literal["standard", "jokers", "jokers_deuce", "jokers_two_deuces"]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
CLUBS, SPADES = "C", "S"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
JOKERS = ("LJ", "BJ")
PLAIN_CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)
ALL_CARDS = PLAIN_CARDS + JOKERS

# For each deck: the cards that rank above the ace of spades, lowest first, and the cards left out.
_DECKS: dict[DeckName, tuple[tuple[Card, ...], tuple[Card, ...]]] = {
    "standard": ((), ()),
    "jokers": (JOKERS, ("2C", "2D")),
    "jokers_deuce": (("2S", *JOKERS), ("2C", "2D")),
    "jokers_two_deuces": (("2S", "2D", *JOKERS), ("2C", "2H")),
}


@dataclass(frozen=True, slots=True)
class Played:
    """A card on the table, and the seat that played it."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    """The cards in play. Ask it for a card's suit and rank: a promoted `2D` is a high spade."""

    cards: tuple[Card, ...]
    """Clubs, diamonds, hearts, then spades, each from low to high."""
    suit: Mapping[Card, str]
    order: Mapping[Card, int]
    """A card's place in `cards`. Within a suit, the higher place wins."""

    def sorted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.order.__getitem__))

    def of_suit(self, cards: Iterable[Card], suit: str) -> tuple[Card, ...]:
        return tuple([card for card in cards if self.suit[card] == suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        return self.suit[card] in (SPADES, self.suit[best]) and self.order[card] > self.order[best]

    def winning(self, trick: Sequence[Played]) -> Played:
        """The play that is winning a trick, whole or begun."""
        best = trick[0]
        for play in trick[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best


@cache
def build_deck(name: DeckName, players: int) -> Deck:
    promoted, removed = _DECKS[name]
    plain = [card for card in PLAIN_CARDS if card not in promoted + removed]
    if players == 3:
        plain.remove(min(plain, key=lambda card: RANKS.index(card[0])))
    cards = (*plain, *promoted)
    return Deck(
        cards=cards,
        suit={card: SPADES if card in promoted else card[1] for card in cards},
        order={card: place for place, card in enumerate(cards)},
    )
