"""The choice of a bid: the one whose likely endings do the most for the chance of winning the game."""

from itertools import pairwise
from math import floor
from random import Random

from bots.strategies.hard.bid_traits import (
    nil_holdings,
    nil_traits,
    sure_to_take_a_trick,
    trick_traits,
    usual_bid,
)
from bots.strategies.hard.holdings import logistic, wins_with_lowest
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.outlook import Outlook, imagined_tricks
from bots.strategies.hard.weights import WEIGHTS, bid_section, weighted_sum
from games.engine import Rules, SeatView
from games.engine.cards import CLUBS

NIL_STANDS = 0.72
"""How often another seat's nil is made."""
FORCED_NIL_STANDS = 0.35
"""How often the second of two partners makes the nil that suicide forces on it."""
BLIND_NIL_STANDS = (0.18, 0.55, 0.77, 0.89, 0.95)
"""How often a blind nil is made beside a partner, by the number of cards that it passes."""
LONE_BLIND_NIL_STANDS = 0.04


def blind_nil_stands(rules: Rules) -> float:
    return (
        BLIND_NIL_STANDS[rules.pass_size(blind=True)]
        if rules.mode == "partnership"
        else LONE_BLIND_NIL_STANDS
    )


def choose_bid(view: SeatView, rng: Random) -> int:
    worth = appraise_bids(view)
    return max(worth, key=worth.__getitem__)


def appraise_bids(view: SeatView) -> dict[int, float]:
    """The worth of the four bids nearest to the hand's strength, and of nil if it has a fair chance."""
    known, weights = Knowledge(view), WEIGHTS[bid_section(view)]
    strength = weighted_sum(weights["tricks"], trick_traits(known))
    shape = weights["shape"]
    bids = sorted(
        (bid for bid in view.legal.bids if not view.rules.is_nil(bid)),
        key=lambda bid: abs(bid + 1 - strength),
    )[:4]
    worth = {bid: _worth(view, bid, strength, _margin_chances(strength - bid, shape)) for bid in bids}
    if 0 in view.legal.bids and view.rules.is_nil(0):
        stands = (
            0 if sure_to_take_a_trick(known) else logistic(weighted_sum(weights["nil"], nil_traits(known)))
        )
        if view.rules.first_trick == "lowest_clubs":
            stands *= 1 - wins_with_lowest(nil_holdings(known)[CLUBS], len(known.others))
        if stands > 0.15 or view.rules.bidding != "standard" or not worth:
            # The partner alone makes the side's bid, helped by the tricks that this hand gives up.
            margins = _margin_chances(shape["spare_beside_nil"], shape)
            made, failed = (_worth(view, 0, strength, margins, taken) for taken in (0, 1))
            worth[0] = stands * made + (1 - stands) * failed
    return worth


def _margin_chances(spare: float, shape: dict[str, float]) -> dict[int, float]:
    """The chance of each likely margin over the bid, for a hand that is `spare` tricks stronger than it."""
    margins = range(floor(spare) - 3, floor(spare) + 4)
    # A side that is safe starts ducking, so each overtrick is harder to come by than a needed trick.
    at_least = [
        logistic((spare - margin * (shape["overtrick"] if margin > 0 else 1)) / shape["doubt"])
        for margin in margins[1:]
    ]
    return dict(zip(margins, [more - less for more, less in pairwise([1, *at_least, 0])], strict=True))


def _worth(
    view: SeatView, bid: int, strength: float, margins: dict[int, float], nil_tricks: int = 0
) -> float:
    """A bid's worth, averaged over the side's margins and over each other nil standing or failing."""
    rules, outlook = view.rules, Outlook.of(view)
    bids = _final_bids(view, bid, strength)
    contract = sum([bids[seat] for seat in rules.sides[outlook.side]])

    def average_worth(failed_nil: int | None) -> float:
        taken = [
            nil_tricks if seat == view.seat else int(seat == failed_nil) for seat in range(rules.players)
        ]
        base = contract + sum([taken[seat] for seat in rules.sides[outlook.side]])
        worth = 0.0
        for margin, chance in margins.items():
            total = min(max(base + margin, 0), rules.hand_size)
            worth += chance * outlook.worth(bids, imagined_tricks(rules, bids, taken, outlook.side, total))
        return worth

    worth = all_stand = average_worth(None)
    for seat, other in enumerate(bids):
        if rules.is_nil(other) and seat != view.seat:
            worth += (1 - _others_nil_stands(view, seat, bid)) * (average_worth(seat) - all_stand)
    return worth


def _others_nil_stands(view: SeatView, seat: int, own_bid: int) -> float:
    rules = view.rules
    if own_bid == 0 and seat == rules.partner_of(view.seat) and rules.pass_size(seat in view.blind_nils):
        return BLIND_NIL_STANDS[0]  # it counted on a pass, and two nils get none
    if seat in view.blind_nils:
        return blind_nil_stands(rules)
    if view.bids[seat] is None:
        return max(FORCED_NIL_STANDS, BLIND_NIL_STANDS[rules.nil_pass])
    return NIL_STANDS + 0.045 * rules.nil_pass


def _final_bids(view: SeatView, bid: int, strength: float) -> list[int]:
    """Every seat's bid, with those still to come sharing out the tricks that are not yet claimed."""
    rules = view.rules
    bids = [bid if seat == view.seat else made for seat, made in enumerate(view.bids)]
    partner = rules.partner_of(view.seat)
    if rules.bidding == "suicide" and bid and partner is not None and bids[partner] is None:
        bids[partner] = 0
    waiting = bids.count(None)
    claimed = sum([made or 0 for made in view.bids]) + (0 if rules.is_nil(bid) else strength - 1)
    unclaimed = rules.hand_size - 1.7 - claimed
    guess = max(round((unclaimed + usual_bid(view)) / (waiting + 1)), 1)
    return [guess if made is None else made for made in bids]
