"""Where a game stands, and how each event changes that."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.engine import events
from games.engine.cards import CLUBS, SPADES, Card, Played
from games.engine.copying import replace
from games.engine.rules import Rules

Phase: TypeAlias = Literal["blind", "bidding", "passing", "playing", "over", "drawing"]


@dataclass(frozen=True, slots=True)
class Round:
    """An undo stores one, so a field may be added with a default, never changed."""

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
    looking: tuple[int, ...] = ()
    """Those of `unseen` that chose to look, and wait for a partner who may yet bid blind for both."""
    blind_bids: tuple[int, ...] = ()
    """The seats whose bid is a share of their side's blind bid."""
    redeals: int = 0
    stock: tuple[Card, ...] = ()
    draws: tuple[events.CardDrawn, ...] = ()

    @property
    def trick(self) -> tuple[Played, ...]:
        """The trick in progress."""
        return self.plays[sum(self.tricks_won) * len(self.hands) :]

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.stock:
            return "drawing"
        if self.unseen:
            return "blind"
        if self.bidders:
            return "bidding"
        return "passing" if self.passers else "playing"

    @property
    def turn(self) -> int | None:
        if self.over:
            return None
        if self.stock:
            return (self.dealer + 1 + len(self.draws)) % len(self.hands)
        if waiting := (self.unseen and _without(self.unseen, *self.looking)) or self.bidders or self.passers:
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
    sets: tuple[int, ...] = ()
    """Each side's run of sets. They are counted only when they can lose the game."""

    @classmethod
    def new(cls, rules: Rules, secret: str) -> State:
        zeros = (0,) * len(rules.sides)
        return cls(rules, secret, scores=zeros, bags=zeros, sets=zeros if rules.sets_to_lose else ())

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
                sets=event.sets,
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
        leader=first_leader(rules, dealt.dealer, dealt.hands),
        unseen=dealt.unseen,
        bidders=order if dealt.bidding else (),
        redeals=dealt.redeals,
        stock=dealt.stock,
    )


def first_leader(rules: Rules, dealer: int, hands: tuple[tuple[Card, ...], ...]) -> int:
    if rules.lowest_club_leads:
        lowest = rules.pack.of_suit(rules.pack.cards, CLUBS)[0]
        return next(seat for seat, hand in enumerate(hands) if lowest in hand)
    return rules.seats_after(dealer)[0]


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
                blind_nils=(*round.blind_nils, seat) if blind and not bid else round.blind_nils,
                blind_bids=(*round.blind_bids, seat) if blind and bid else round.blind_bids,
            )
        case events.CardDrawn(seat, _, kept) if kept:
            return replace(
                round,
                hands=with_item(round.hands, seat, rules.pack.sorted((*round.hands[seat], kept))),
                stock=round.stock[2:],
                draws=(*round.draws, event),
            )
        case events.BlindChosen(seat, False, bid=None):
            return replace(round, looking=(*round.looking, seat))
        case events.HandRevealed(seat):
            return replace(round, unseen=_without(round.unseen, seat), looking=_without(round.looking, seat))
        case events.PassingStarted(seats):
            return replace(round, passers=seats)
        case events.CardsPassed(seat, to, cards) if cards:
            hands = with_item(round.hands, seat, _without(round.hands[seat], *cards))
            hands = with_item(hands, to, rules.pack.sorted(hands[to] + cards))
            return replace(
                round,
                hands=hands,
                leader=first_leader(rules, round.dealer, hands),
                passers=round.passers[1:],
                passes=(*round.passes, event),
            )
    return round


def with_item[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without[T](items: tuple[T, ...], *unwanted: T) -> tuple[T, ...]:
    return tuple([item for item in items if item not in unwanted])
