"""A steady player: counts sure tricks, wins cheaply, and leaves its partner's winners alone.

It looks at the trick in progress and no further: it counts no cards, and minds bags only when each
costs as much as a trick.
"""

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
from bots.strategies.hand import Depths, by_strength, depth_of, depths
from games.engine import Card, SeatView
from games.engine.cards import SPADES
from games.engine.scoring import POINTS_A_TRICK, contracts

SIDE_HONOURS = (1.0, 0.6, 0.2)
"""What a guarded ace, king and queen of a side suit are worth."""
A_PASSED_CARD = 0.4
"""What each card from a nil bidder is worth."""


def count_tricks(held: Depths) -> float:
    spades = held[SPADES]
    tricks: float = sum(depth < len(spades) for depth in spades[:3] if depth <= 2)
    tricks += max(len(spades) - 3, 0)
    spare_spades = len(spades) - tricks
    for suit, cards in held.items():
        if suit != SPADES:
            tricks += sum(SIDE_HONOURS[depth] for depth in cards if depth < min(len(cards), 3))
            ruffs = min(max(3 - len(cards), 0), spare_spades)
            spare_spades -= ruffs
            tricks += 0.4 * ruffs
    return tricks


def safe_for_nil(held: Depths, low_cards_to_come: int) -> bool:
    """Few and low spades, and something low to duck with in every suit that a pass will not mend."""
    spades = held[SPADES]
    guarded = sum(cards[-1] < 7 for cards in held.values() if cards) <= low_cards_to_come // 2
    return guarded and len(spades) <= 3 and all(depth > 3 for depth in spades)


def _wants_nil(view: SeatView) -> bool:
    rules = view.rules
    if rules.nil_points is None or rules.players < 4 or partner_is_nil(view):
        return False
    kept = depths(rules.pack, hand_after_pass(view))
    return count_tricks(kept) < 1.5 and safe_for_nil(kept, rules.nil_pass)


def bid(view: SeatView, rng: Random) -> int:
    rules = view.rules
    held = depths(rules.pack, view.hand)
    tricks = count_tricks(held) + (rules.players < 4)
    if rules.bidding == "suicide":
        return nearest_bid(view, tricks + 0.5, nil=tricks < 3 and 0 not in held[SPADES])
    if partner_is_nil(view):
        return nearest_bid(view, tricks + A_PASSED_CARD * rules.nil_pass)
    # One set more would lose the game.
    careful = bool(view.sets) and view.sets[rules.side_of(view.seat)] + 1 == rules.sets_to_lose
    spare = 0.5 * careful + 0.5 * (not _bags_cost_dear(view))
    return nearest_bid(view, tricks - spare, nil=_wants_nil(view))


def play(view: SeatView, rng: Random) -> Card:
    if is_nil(view, view.seat) or (_bags_cost_dear(view) and _has_made_its_bid(view)):
        return duck(view)
    return _follow(view) if view.trick else _lead(view)


def _bags_cost_dear(view: SeatView) -> bool:
    return view.rules.bag_points <= -POINTS_A_TRICK


def _has_made_its_bid(view: SeatView) -> bool:
    contract = contracts(view.rules, view.bids, view.tricks_won)[view.rules.side_of(view.seat)]
    return contract.bid is not None and contract.tricks >= contract.bid and not partner_is_nil(view)


def _lead(view: SeatView) -> Card:
    pack = view.rules.pack
    depth = depth_of(pack)
    cards = by_strength(pack, view.legal.cards)
    best = min(cards, key=depth.__getitem__)
    if depth[best] == 0 or partner_is_nil(view):
        return best
    # Leading a short suit makes a void, which it can then trump.
    return min(cards, key=lambda card: (pack.suit[card] == SPADES, len(pack.of_suit(cards, pack.suit[card]))))


def _follow(view: SeatView) -> Card:
    rules, trick = view.rules, view.trick
    winners, losers = split_by_trick(view)
    if not winners:
        return losers[0]
    best = rules.pack.winning(trick)
    partner = rules.partner_of(view.seat)
    trumping = rules.pack.suit[winners[0]] != rules.pack.suit[trick[0].card]
    last = len(trick) == rules.players - 1
    if partner_is_nil(view):
        partner_to_play = all(play.seat != partner for play in trick)
        return winners[-1] if partner_to_play and not trumping else winners[0]
    if losers and is_nil(view, best.seat) and view.tricks_won[best.seat] == 0:
        return losers[-1]
    depth = depth_of(rules.pack)
    if best.seat == partner and (last or trumping or depth[best.card] <= 2):
        return (losers or winners)[0]
    if last or trumping:
        return winners[0]
    # With others still to play, the cheapest card that is likely to hold.
    return next((card for card in winners if depth[card] <= 1), winners[0])


def keeps(view: SeatView, card: Card) -> bool:
    """Any spade, ace or king."""
    pack = view.rules.pack
    return pack.suit[card] == SPADES or depth_of(pack)[card] <= 1


def calls_redeal(view: SeatView) -> bool:
    """Unless the hand is a nil, or has its share of the tricks anyway."""
    tricks = count_tricks(depths(view.rules.pack, view.hand))
    return tricks < 3 and not (0 in view.legal.bids and _wants_nil(view))


choose = Style(bid, play, keeps, calls_redeal)
