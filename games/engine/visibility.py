"""What a seat may know. Nothing leaves the engine for a player or a bot except through here."""

from dataclasses import dataclass, replace

from games.engine import events
from games.engine.cards import Card, Played
from games.engine.legality import legal
from games.engine.moves import Legal
from games.engine.rules import Rules
from games.engine.state import Phase, State
from spades_api.core.errors import Refusal
from spades_api.core.reasons import TableReason

SPECTATOR = -1
"""The seat of someone who has none."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView:
    """A game as one seat sees it. `scores` and `bags` are by side; `bids` and `tricks_won` by seat."""

    rules: Rules
    seat: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    round_number: int
    phase: Phase
    dealer: int
    turn: int | None
    hand: tuple[Card, ...]
    """Empty while it is withheld for a blind bid."""
    bids: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    plays: tuple[Played, ...]
    """Every card of the round so far."""
    spades_broken: bool
    legal: Legal
    unseen: tuple[int, ...] = ()
    blind_nils: tuple[int, ...] = ()
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    extra_round: bool = False
    blind_bids: tuple[int, ...] = ()
    """The seats whose bid is a share of their side's blind bid."""
    redeals: int = 0
    sets: tuple[int, ...] = ()
    """Each side's run of sets, if they can lose the game."""
    top_card: Card | None = None
    """On this seat's turn to draw, the card that it is looking at."""
    draws: tuple[events.CardDrawn, ...] = ()
    """Every draw of the round so far. The other seat's have no cards."""

    @property
    def blind(self) -> tuple[int, ...]:
        """The seats that bid unseen."""
        return self.blind_nils + self.blind_bids

    @property
    def discards(self) -> tuple[Card, ...]:
        """This seat's own, in the order in which it saw them."""
        return tuple([draw.discarded for draw in self.draws if draw.discarded])

    @property
    def trick(self) -> tuple[Played, ...]:
        """The trick in progress."""
        return self.plays[sum(self.tricks_won) * self.rules.players :]

    @property
    def tricks(self) -> tuple[tuple[Played, ...], ...]:
        """The round's finished tricks."""
        size = self.rules.players
        return tuple([self.plays[n * size : (n + 1) * size] for n in range(sum(self.tricks_won))])


def view(state: State, seat: int) -> SeatView:
    """A started game, less the secret and every card that `seat` has not been shown."""
    round = state.round
    assert round, "a game has no view before its first deal"
    if not SPECTATOR <= seat < state.rules.players:
        raise Refusal(TableReason.SEAT_OUT_OF_RANGE, last_seat=state.rules.players - 1)
    return SeatView(
        rules=state.rules,
        seat=seat,
        scores=state.scores,
        bags=state.bags,
        round_number=round.number,
        phase=round.phase,
        dealer=round.dealer,
        turn=round.turn,
        hand=() if seat == SPECTATOR or seat in round.unseen else round.hands[seat],
        bids=round.bids,
        tricks_won=round.tricks_won,
        plays=round.plays,
        spades_broken=round.spades_broken,
        legal=legal(state, seat),
        unseen=round.unseen,
        blind_nils=round.blind_nils,
        passed=next((each.cards or () for each in round.passes if each.seat == seat), ()),
        received=next((each.cards or () for each in round.passes if each.to == seat), ()),
        extra_round=state.extra_round,
        blind_bids=round.blind_bids,
        redeals=round.redeals,
        sets=state.sets,
        top_card=top_card(state, seat),
        draws=tuple([_view_draw(draw, seat) for draw in round.draws]),
    )


def top_card(state: State, seat: int) -> Card | None:
    round = state.round
    return round.stock[0] if round and round.stock and round.turn == seat else None


def _view_draw(draw: events.CardDrawn, seat: int) -> events.CardDrawn:
    return draw if draw.seat == seat else events.CardDrawn(draw.seat, draw.keep, None, None, draw.by)


@dataclass(frozen=True, slots=True)
class RoundStarted:
    """A round was dealt. `hand` is yours: null for a spectator, and for the `unseen` seats.

    With `redeals`, it replaces the round's earlier deal and bids. Two players draw from a `stock` of cards.
    """

    number: int
    dealer: int
    hand: tuple[Card, ...] | None
    bidding: bool
    unseen: tuple[int, ...]
    redeals: int = 0
    stock: int = 0


def view_event(event: events.Event, seat: int) -> events.Event | RoundStarted:
    """An event, less every card that `seat` is not shown by it."""
    match event:
        case events.CardPlayed():  # `forced` would tell the others that there was no other card
            return replace(event, by="player") if event.by == "forced" and seat != event.seat else event
        case events.RoundDealt():
            hand = None if seat == SPECTATOR or seat in event.unseen else event.hands[seat]
            return RoundStarted(
                event.number, event.dealer, hand, event.bidding, event.unseen, event.redeals, len(event.stock)
            )
        case events.CardDrawn():
            return _view_draw(event, seat)
        case events.HandRevealed() if seat != event.seat:
            return replace(event, cards=None)
        case events.CardsPassed() if seat not in (event.seat, event.to):
            return replace(event, cards=None)
    return event
