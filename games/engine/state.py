"""Where a game stands, and how each event changes that."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, TypeVar

from games.engine import events
from games.engine.cards import SPADES, Card, Played
from games.engine.rules import Rules

Phase: TypeAlias = Literal["blind", "bidding", "passing", "playing", "over"]

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    bids: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    leader: int
    unseen: tuple[int, ...]
    bidders: tuple[int, ...]
    passers: tuple[int, ...] = ()
    """Like `unseen` and `bidders`: the seats still to act in that phase, in order."""
    blind_nils: tuple[int, ...] = ()
    passes: tuple[events.CardsPassed, ...] = ()
    plays: tuple[Played, ...] = ()
    """Every card of the round so far."""
    spades_broken: bool = False
    over: bool = False

    @property
    def trick(self) -> tuple[Played, ...]:
        """The trick in progress."""
        return self.plays[sum(self.tricks_won) * len(self.hands) :]

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.unseen:
            return "blind"
        if self.bidders:
            return "bidding"
        return "passing" if self.passers else "playing"

    @property
    def turn(self) -> int | None:
        if self.over:
            return None
        if waiting := self.unseen or self.bidders or self.passers:
            return waiting[0]
        return (self.leader + len(self.plays)) % len(self.hands)


@dataclass(frozen=True, slots=True)
class State:
    """A whole game, secret and hands included. Show it to nobody: see `visibility`."""

    rules: Rules
    secret: str
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    round: Round | None = None
    extra_round: bool = False
    ending: events.GameEnded | None = None

    @classmethod
    def new(cls, rules: Rules, secret: str) -> "State":
        zeros = (0,) * len(rules.sides)
        return cls(rules, secret, scores=zeros, bags=zeros)

    @property
    def turn(self) -> int | None:
        return self.round.turn if self.round else None


def evolve(state: State, event: events.Event) -> State:
    """The state after an event. It judges nothing, so a stored game replays under any later rule fix."""
    if isinstance(event, events.RoundDealt):
        return replace(state, round=_new_round(state.rules, event))
    assert state.round, "only a deal can open a game"
    match event:
        case events.RoundScored():
            return replace(
                state,
                round=replace(state.round, over=True),
                scores=tuple(side.score for side in event.sides),
                bags=tuple(side.bags for side in event.sides),
                extra_round=event.extra_round,
            )
        case events.GameEnded():
            return replace(state, round=replace(state.round, over=True), ending=event)
    return replace(state, round=_evolve_round(state.rules, state.round, event))


def _new_round(rules: Rules, dealt: events.RoundDealt) -> Round:
    order = rules.seats_after(dealt.dealer)
    return Round(
        number=dealt.number,
        dealer=dealt.dealer,
        hands=dealt.hands,
        bids=(None,) * rules.players,
        tricks_won=(0,) * rules.players,
        leader=order[0],
        unseen=dealt.unseen,
        bidders=order if dealt.bidding else (),
    )


def _evolve_round(rules: Rules, round: Round, event: events.Event) -> Round:
    match event:
        case events.CardPlayed(seat, card):
            return replace(
                round,
                hands=with_item(round.hands, seat, _without(round.hands[seat], card)),
                plays=(*round.plays, Played(seat, card)),
                spades_broken=round.spades_broken or rules.pack.suit[card] == SPADES,
            )
        case events.TrickWon(winner=winner):
            won = with_item(round.tricks_won, winner, round.tricks_won[winner] + 1)
            return replace(round, tricks_won=won, leader=winner)
        case events.BidMade(seat, bid, blind):
            return replace(
                round,
                bids=with_item(round.bids, seat, bid),
                bidders=_without(round.bidders, seat),
                blind_nils=(*round.blind_nils, seat) if blind else round.blind_nils,
            )
        case events.HandRevealed(seat):
            return replace(round, unseen=_without(round.unseen, seat))
        case events.PassingStarted(seats):
            return replace(round, passers=seats)
        case events.CardsPassed(seat, to, cards) if cards:
            hands = with_item(round.hands, seat, _without(round.hands[seat], *cards))
            return replace(
                round,
                hands=with_item(hands, to, rules.pack.sorted(hands[to] + cards)),
                passers=round.passers[1:],
                passes=(*round.passes, event),
            )
    return round


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[T, ...], *unwanted: T) -> tuple[T, ...]:
    return tuple([item for item in items if item not in unwanted])
