"""What has happened in a game. These are stored: a field may be added with a default, never changed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.engine.cards import Card, Played
from games.engine.moves import Bid, Blind, Move, Pass, Play

Mover: TypeAlias = Literal["player", "bot", "timeout", "stand_in"]
"""The seat's person, the seat's bot, a bot because the clock ran out, or a bot for an absent person."""

Ending: TypeAlias = Literal["score", "round_limit", "boston", "resignation", "forfeit"]


@dataclass(frozen=True, slots=True)
class RoundDealt:
    number: int
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    bidding: bool = True
    unseen: tuple[int, ...] = ()
    """The seats that may bid blind, in the order in which they choose."""


@dataclass(frozen=True, slots=True)
class BlindChosen:
    """A seat chose to bid nil unseen, or to look at its hand."""

    seat: int
    nil: bool
    by: Mover = "player"


@dataclass(frozen=True, slots=True)
class HandRevealed:
    """A seat that could bid blind now sees its hand. `cards` is null for everyone else."""

    seat: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class BidMade:
    """A seat bid. Zero is nil."""

    seat: int
    bid: int
    blind: bool = False
    by: Mover = "player"


@dataclass(frozen=True, slots=True)
class PassingStarted:
    """These seats, in this order, each pass two cards to their partner."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CardsPassed:
    """A seat passed two cards to its partner. `cards` is null for everyone else."""

    seat: int
    to: int
    cards: tuple[Card, ...] | None
    by: Mover = "player"


@dataclass(frozen=True, slots=True)
class CardPlayed:
    """A seat played a card."""

    seat: int
    card: Card
    by: Mover = "player"


@dataclass(frozen=True, slots=True)
class TrickWon:
    """A trick is complete. Its winner leads the next."""

    number: int
    winner: int
    plays: tuple[Played, ...]


@dataclass(frozen=True, slots=True)
class SideScore:
    """One side's round. `points` is the sum of the five items before it; `score` and `bags` are totals."""

    bid: int | None
    tricks: int
    made: bool
    new_bags: int
    bid_points: int
    bag_points: int
    nil_points: int
    bonus_points: int
    penalty_points: int
    points: int
    score: int
    bags: int


@dataclass(frozen=True, slots=True)
class RoundScored:
    """A round is over. With `extra_round`, the highest score after the next round wins."""

    number: int
    sides: tuple[SideScore, ...]
    extra_round: bool = False


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The game is over, and its secret can be checked. `winner` is a side, or null when none won."""

    winner: int | None
    reason: Ending
    secret: str


Event: TypeAlias = (
    RoundDealt
    | BlindChosen
    | HandRevealed
    | BidMade
    | PassingStarted
    | CardsPassed
    | CardPlayed
    | TrickWon
    | RoundScored
    | GameEnded
)

MOVES = (BlindChosen, BidMade, CardsPassed, CardPlayed)


def move_of(event: object) -> tuple[int, Move, Mover] | None:
    """The seat, move and mover that an event records. Other events follow from these."""
    match event:
        case CardPlayed(seat, card, by):
            return seat, Play(card), by
        case BidMade(seat, bid, False, by):
            return seat, Bid(bid), by
        case BlindChosen(seat, nil, by):
            return seat, Blind(nil), by
        case CardsPassed(seat, _, cards, by) if cards:
            return seat, Pass(frozenset(cards)), by
    return None
