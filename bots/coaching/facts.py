"""The plain fact, if there is one, that tells a better move from a worse one."""

from collections.abc import Iterator

from bots.coaching.card_facts import Choice, fact
from bots.coaching.phrases import counted, nil_pass, the
from bots.coaching.shapes import Reason
from bots.endings.layouts import unseen_cards
from games.engine import Bid, Blind, BlindBid, Card, Draw, Move, Pass, Play, Redeal, SeatView
from games.engine.cards import SPADES, SUIT_NAMES
from games.engine.scoring import POINTS_A_TRICK


def fact_between(view: SeatView, better: Move, worse: Move) -> Reason | None:
    match better, worse:
        case Play(first), Play(second):
            return Choice(view, first, second).fact()
        case Pass(given), Pass(instead):
            return _passing(view, given - instead, instead - given)
        case Draw(), Draw():
            return _drawing(view)
    return next(_bidding(view, better, worse), None)


def _bidding(view: SeatView, better: Move, worse: Move) -> Iterator[Reason]:
    rules, both = view.rules, (better, worse)
    if better == Redeal() and not rules.pack.of_suit(view.hand, SPADES):
        yield fact("no_spades", "this hand has no spades, so it can never trump")
    if rules.nil_points and (Bid(0) in both or Blind(nil=True) in both):
        nil, points = ("nil", rules.nil_points) if Bid(0) in both else ("blind nil", 2 * rules.nil_points)
        text = (
            f"a {nil} wins {counted(points, 'point')} if you take no trick, and loses as many if you take one"
        )
        if swap := nil_pass(view, blind=Bid(0) not in both):
            text += f": you bid it{swap}"
        yield fact("nil_stakes", text, count=points)
    if isinstance(better, BlindBid) != isinstance(worse, BlindBid):
        yield fact(
            "blind_stakes", "a blind bid scores double if it is made, but binds you whatever cards you get"
        )
    if isinstance(better, Bid) and isinstance(worse, Bid) and better.bid > worse.bid:
        text = (
            f"a trick that you bid and take scores {POINTS_A_TRICK} points, "
            "and one that you did not bid is only a bag"
        )
        yield fact("higher_bid", text, count=better.bid - worse.bid)


def _drawing(view: SeatView) -> Reason:
    card, pack = view.top_card, view.rules.pack
    assert card
    suit = pack.suit[card]
    above = sum(pack.beats(each, card) for each in pack.of_suit(unseen_cards(view), suit))
    higher = counted(above, f"higher {SUIT_NAMES[suit][:-1]}") if above else f"no higher {SUIT_NAMES[suit]}"
    standing, verb = "a trump" if suit == SPADES else "not a trump", "is" if above == 1 else "are"
    text = f"{the(card)} is {standing}, and there {verb} {higher} that you have not seen"
    return fact("top_card_rank", text, card=card, count=above)


def _passing(view: SeatView, given: frozenset[Card], instead: frozenset[Card]) -> Reason | None:
    """Each set has the cards that only that pass gives."""
    pack = view.rules.pack

    def height(card: Card) -> tuple[bool, int]:
        suit = pack.of_suit(pack.cards, pack.suit[card])
        return pack.suit[card] == SPADES, suit.index(card) - len(suit)

    if view.rules.is_nil(view.bids[view.seat]):
        high, low = max(given, key=height), max(instead, key=height)
        if height(high) > height(low):
            text = f"you bid nil, so pass {the(high)}: it is a stronger card than {the(low)}"
            return fact("passes_high_card", text, card=high)
    elif height(low := max(given, key=height)) < height(high := max(instead, key=height)):
        text = f"your partner bid nil and wants weak cards, so pass {the(low)} and not {the(high)}"
        return fact("passes_low_card", text, card=low)
    return None
