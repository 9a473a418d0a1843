"""The events that a move brings about."""

from functools import reduce

from games.engine import dealing, events
from games.engine.cards import Card, Played
from games.engine.events import Event, Mover
from games.engine.legality import bid_fault, check
from games.engine.moves import Bid, Blind, Move, Pass, Play
from games.engine.scoring import judge, score_side
from games.engine.state import Round, State, evolve, with_item


def start(state: State) -> list[Event]:
    """The first deal."""
    return [_deal(state, 1, dealing.first_dealer(state.rules, state.secret))]


def decide(state: State, seat: int, move: Move, by: Mover = "player") -> list[Event]:
    """Everything that follows from a move, up to the next turn. An illegal move raises a `Refusal`."""
    round = check(state, seat, move)
    match move:
        case Play(card):
            return _play(state, round, seat, card, by)
        case Bid(bid):
            return [events.BidMade(seat, bid, by=by), *_after_bid(state, round, seat, bid)]
        case Blind(nil):
            return _choose_blind(state, round, seat, nil, by)
        case Pass(cards):
            partner = state.rules.partner_of(seat)
            assert partner is not None
            return [events.CardsPassed(seat, partner, state.rules.pack.sorted(cards), by)]


def replay(state: State, log: list[Event]) -> State:
    """
    >>> from games.engine import Rules
    >>> state = State.new(Rules.of(), "secret")
    >>> state = replay(state, start(state))
    >>> replay(state, decide(state, state.turn, Bid(3))).round.bids.count(3)
    1
    """
    return reduce(evolve, log, state)


def _deal(state: State, number: int, dealer: int) -> events.RoundDealt:
    rules = state.rules
    bidding = not (number == 1 and rules.first_round_bids_itself)
    unseen = tuple(
        seat
        for seat in rules.seats_after(dealer)
        if bidding
        and rules.blind_nil
        and max(state.scores) - state.scores[rules.side_of(seat)] >= rules.blind_nil_margin
    )
    return events.RoundDealt(number, dealer, dealing.deal(rules, state.secret, number), bidding, unseen)


def _choose_blind(state: State, round: Round, seat: int, nil: bool, by: Mover) -> list[Event]:
    chosen = events.BlindChosen(seat, nil, by)
    if not nil:
        return [chosen, events.HandRevealed(seat, round.hands[seat])]
    # A partner whom this nil bars from bidding nil too has nothing to choose, and sees their hand.
    bids = with_item(round.bids, seat, 0)
    revealed = [
        other for other in round.unseen if other == seat or bid_fault(state.rules, (), bids, other, 0)
    ]
    return [
        chosen,
        events.BidMade(seat, 0, blind=True, by=by),
        *(events.HandRevealed(other, round.hands[other]) for other in revealed),
    ]


def _after_bid(state: State, round: Round, seat: int, bid: int) -> list[Event]:
    if round.bidders != (seat,) or not state.rules.blind_nil_pass:
        return []
    bids = with_item(round.bids, seat, bid)
    pairs = [(blind, state.rules.partner_of(blind)) for blind in round.blind_nils]
    passers = tuple(
        passer
        for blind, partner in pairs
        if partner is not None and bids[partner]
        for passer in (blind, partner)
    )
    return [events.PassingStarted(passers)] if passers else []


def _play(state: State, round: Round, seat: int, card: Card, by: Mover) -> list[Event]:
    rules, played = state.rules, events.CardPlayed(seat, card, by)
    trick = (*round.trick, Played(seat, card))
    if len(trick) < rules.players:
        return [played]
    won = events.TrickWon(sum(round.tricks_won) + 1, rules.pack.winning(trick).seat, trick)
    if won.number < rules.hand_size:
        return [played, won]
    return [played, won, *_end_round(replay(state, [played, won]))]


def _end_round(state: State) -> list[Event]:
    rules, round = state.rules, state.round
    assert round
    sides = tuple(
        score_side(
            rules,
            [round.bids[seat] for seat in seats],
            [round.tricks_won[seat] for seat in seats],
            score=state.scores[side],
            bags=state.bags[side],
            blind=[seat in round.blind_nils for seat in seats],
        )
        for side, seats in enumerate(rules.sides)
    )
    verdict = judge(rules, round.number, sides, extra_round=state.extra_round)
    scored = events.RoundScored(round.number, sides, verdict.extra_round)
    if verdict.ending:
        return [scored, events.GameEnded(verdict.winner, verdict.ending, state.secret)]
    return [scored, _deal(evolve(state, scored), round.number + 1, rules.seats_after(round.dealer)[0])]
