"""A beginner: counts aces and kings, grabs every trick it can, and forgets that it has a partner."""

from random import Random

from bots.strategies.basics import Style, duck, nearest_bid, partner_bid, split_by_trick
from bots.strategies.hand import depth_of, depths
from games.engine import Card, SeatView
from games.engine.cards import SPADES


def bid(view: SeatView, rng: Random) -> int:
    held = depths(view.rules.pack, view.hand)
    honours = sum(depth <= 1 for suit in held.values() for depth in suit)
    tricks = honours + max(len(held[SPADES]) - 3, 0)
    if view.rules.bidding == "suicide":
        return nearest_bid(view, tricks + 2, nil=tricks <= 2)
    hopeless = tricks == 0 and all(depth > 4 for depth in held[SPADES])
    return nearest_bid(view, tricks + (rng.random() < 0.4), nil=hopeless and partner_bid(view) != 0)


def play(view: SeatView, rng: Random) -> Card:
    if view.bids[view.seat] == 0:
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


choose = Style(bid, play)
