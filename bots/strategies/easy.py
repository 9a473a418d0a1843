"""A beginner: counts aces and kings, grabs every trick it can, and forgets that it has a partner."""

from random import Random

from bots.strategies.basics import (
    Style,
    duck,
    hand_after_pass,
    is_nil,
    nearest_bid,
    partner_is_nil,
    split_by_trick,
)
from bots.strategies.hand import Depths, depth_of, depths
from games.engine import Card, SeatView
from games.engine.cards import SPADES


def count_tricks(held: Depths) -> int:
    return sum(depth <= 1 for suit in held.values() for depth in suit) + max(len(held[SPADES]) - 3, 0)


def bid(view: SeatView, rng: Random) -> int:
    tricks = count_tricks(depths(view.rules.pack, view.hand))
    if view.rules.bidding == "suicide":
        return nearest_bid(view, tricks + 2, nil=tricks <= 2)
    kept = depths(view.rules.pack, hand_after_pass(view))
    hopeless = tricks <= 1 and count_tricks(kept) == 0 and all(depth > 4 for depth in kept[SPADES])
    if view.rules.players == 2:
        return nearest_bid(view, tricks + 1 + (rng.random() < 0.4))
    return nearest_bid(view, tricks + (rng.random() < 0.4), nil=hopeless and not partner_is_nil(view))


def play(view: SeatView, rng: Random) -> Card:
    if is_nil(view, view.seat):
        return duck(view)
    pack = view.rules.pack
    depth = depth_of(pack)
    if not view.trick:
        best = min(view.legal.cards, key=depth.__getitem__)
        return best if depth[best] <= 1 else rng.choice(view.legal.cards)
    winners, losers = split_by_trick(view)
    if not winners:
        return losers[0]
    trumping = pack.suit[winners[0]] != pack.suit[view.trick[0].card]
    return winners[0] if trumping else winners[-1]


def keeps(view: SeatView, card: Card) -> bool:
    """Any picture card or ace. A low spade does not look like a trick to it."""
    return depth_of(view.rules.pack)[card] <= 3


def calls_redeal(view: SeatView) -> bool:
    return True


choose = Style(bid, play, keeps, calls_redeal)
