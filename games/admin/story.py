"""A log laid out as rounds for a person to read. It judges nothing, so a damaged log still has a story."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.engine import Card
from games.engine import events as play
from games.engine.visibility import RoundStarted


@dataclass(slots=True)
class SeatStory:
    hand: tuple[Card, ...] = ()
    """As dealt. Empty when it is withheld."""
    blind: play.BlindChosen | None = None
    bid: play.BidMade | None = None
    passed: play.CardsPassed | None = None
    gone: list[Card] = field(default_factory=list)
    """Played or passed."""
    tricks_won: int = 0


@dataclass(slots=True)
class TrickStory:
    number: int
    leader: int
    plays: dict[int, play.CardPlayed] = field(default_factory=dict)
    winner: int | None = None


@dataclass(slots=True)
class RoundStory:
    number: int
    first_sequence: int
    dealer: int | None = None
    """None when the deal is missing from the log."""
    seats: dict[int, SeatStory] = field(default_factory=dict)
    tricks: list[TrickStory] = field(default_factory=list)
    sides: tuple[play.SideScore, ...] = ()

    def seat(self, number: int) -> SeatStory:
        return self.seats.setdefault(number, SeatStory())

    def open_trick(self, leader: int) -> TrickStory:
        if not self.tricks or self.tricks[-1].winner is not None:
            self.tricks.append(TrickStory(len(self.tricks) + 1, leader))
        return self.tricks[-1]


def tell(log: Iterable[tuple[int, object]]) -> list[RoundStory]:
    """The rounds of some events, whole or redacted, each given with its sequence."""
    rounds: list[RoundStory] = []
    for sequence, event in log:
        match event:
            case play.RoundDealt(number, dealer, hands):
                seats = {seat: SeatStory(hand) for seat, hand in enumerate(hands)}
                rounds.append(RoundStory(number, sequence, dealer, seats))
            case RoundStarted(number, dealer):
                rounds.append(RoundStory(number, sequence, dealer))
            case _ if isinstance(event, (*play.MOVES, play.TrickWon, play.RoundScored)):
                if not rounds or rounds[-1].sides:
                    rounds.append(RoundStory(len(rounds) + 1, sequence))
                _add(rounds[-1], event)
    return rounds


def _add(round: RoundStory, event: object) -> None:
    match event:
        case play.BlindChosen(seat):
            round.seat(seat).blind = event
        case play.BidMade(seat):
            round.seat(seat).bid = event
        case play.CardsPassed(seat):
            round.seat(seat).passed = event
            round.seat(seat).gone += event.cards or ()
        case play.CardPlayed(seat, card):
            round.seat(seat).gone.append(card)
            round.open_trick(seat).plays[seat] = event
        case play.TrickWon(winner=winner):
            round.seat(winner).tricks_won += 1
            round.open_trick(winner).winner = winner
        case play.RoundScored(sides=sides):
            round.sides = sides
