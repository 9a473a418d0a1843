"""The two-player draw: keep the top card if it is worth more than the unseen card behind it."""

from collections.abc import Callable
from statistics import fmean

from bots.strategies.hand import depth_of
from bots.strategies.hard.holdings import HONOURS
from games.engine import Card, SeatView
from games.engine.cards import SPADES

SPADE, SIDE = 0.6, 0.8
"""The tricks to expect from a low spade, and from the top card of a side suit."""
NIL_FROM = 7
"""How many cards it draws for tricks before it will think of nil."""
NIL_RISK = 0.8
"""The most risk that a hand drawn for nil may carry."""


def keeps(view: SeatView, card: Card) -> bool:
    return (keeps_for_nil if is_drawing_for_nil(view) else keeps_for_tricks)(view, card)


def is_drawing_for_nil(view: SeatView) -> bool:
    """Whether the cards that it was forced to keep have been so low that nil is the better hope."""
    rules = view.rules
    may_bid_nil = rules.nil_points is not None and rules.bidding != "mirror"
    bids_itself = rules.first_round_bids_itself and view.round_number == 1
    risk = sum([_risk(view, card) for card in view.hand])
    return may_bid_nil and not bids_itself and len(view.hand) >= NIL_FROM and risk <= NIL_RISK


def keeps_for_tricks(view: SeatView, card: Card) -> bool:
    pack, unseen = view.rules.pack, _unseen(view)
    above = {}
    for suit in {pack.suit[each] for each in (card, *unseen)}:
        live = pack.sorted(pack.of_suit([card, *unseen], suit))
        above.update({each: place for place, each in enumerate(reversed(live))})

    def tricks(card: Card) -> float:
        honour = HONOURS[above[card]] if above[card] < len(HONOURS) else 0
        return SPADE + (1 - SPADE) * honour if pack.suit[card] == SPADES else SIDE * honour

    return _beats_the_next(view, card, tricks)


def keeps_for_nil(view: SeatView, card: Card) -> bool:
    return _beats_the_next(view, card, lambda each: -_risk(view, each))


def _beats_the_next(view: SeatView, card: Card, worth: Callable[[Card], float]) -> bool:
    return worth(card) >= fmean(map(worth, _unseen(view)))


def _unseen(view: SeatView) -> list[Card]:
    """What the next card may be. Any card that it has not seen is as likely as another."""
    seen = {*view.hand, *view.discards, view.top_card}
    return [card for card in view.rules.pack.cards if card not in seen]


def _risk(view: SeatView, card: Card) -> float:
    """What a card adds to a nil's risk: its height, less for each lower card held in its suit."""
    pack = view.rules.pack
    depth, suit = depth_of(pack), pack.suit[card]
    height = max(1 - depth[card] / 12, 0)
    if suit == SPADES:
        return 0.3 + 2 * height**2
    shields = sum([depth[each] > depth[card] for each in pack.of_suit(view.hand, suit)])
    return height**2 * 0.5**shields
