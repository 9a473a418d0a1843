"""What every level knows: when to bid blind, what to pass, and how to lose a trick."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bots.strategies.hand import by_strength, depth_of
from games.engine import Bid, Blind, Card, Move, Pass, Play, SeatView
from games.engine.cards import SPADES


def far_behind(view: SeatView, rng: Random) -> bool:
    """Whether the game is all but lost without a blind nil: far behind, or behind with little time left."""
    rules = view.rules
    lead = max(view.scores)
    deficit = lead - view.scores[rules.side_of(view.seat)]
    last_chance = lead >= rules.target_score - 100 or view.round_number == rules.round_limit
    return rules.partner_of(view.seat) not in view.blind_nils and deficit >= (200 if last_chance else 350)


def pass_extremes(view: SeatView) -> list[Card]:
    """A nil bidder gives away its two most dangerous cards, and gets its partner's two safest."""
    pack = view.rules.pack
    depth = depth_of(pack)
    # A spade cannot be thrown on another suit's trick, so it is as dangerous as a much higher card.
    cards = sorted(view.legal.passes, key=lambda card: depth[card] - 6 * (pack.suit[card] == SPADES))
    if view.bids[view.seat] == 0:
        return cards[: view.legal.pass_size]
    return by_strength(pack, view.legal.passes)[: view.legal.pass_size]


@dataclass(frozen=True, slots=True)
class Style:
    """A way to play each phase. Calling it makes the move that is due."""

    bid: Callable[[SeatView, Random], int]
    play: Callable[[SeatView, Random], Card]
    blind: Callable[[SeatView, Random], bool] = far_behind
    pass_cards: Callable[[SeatView], list[Card]] = pass_extremes

    def __call__(self, view: SeatView, rng: Random) -> Move:
        legal = view.legal
        if legal.cards:
            return Play(legal.cards[0] if len(legal.cards) == 1 else self.play(view, rng))
        if legal.bids:
            return Bid(legal.bids[0] if len(legal.bids) == 1 else self.bid(view, rng))
        if legal.passes:
            return Pass(frozenset(self.pass_cards(view)))
        return Blind(self.blind(view, rng))


def nearest_bid(view: SeatView, tricks: float, *, nil: bool = False) -> int:
    """Nil if it is wanted and allowed, else the legal bid nearest to `tricks`."""
    bids = view.legal.bids
    if nil and 0 in bids:
        return 0
    if view.rules.bidding == "whiz" and max(bids) - tricks > 2.5:
        return 0  # the only other bid is hopeless
    return min(bids, key=lambda bid: (bid == 0, abs(bid - tricks)))


def partner_bid(view: SeatView) -> int | None:
    partner = view.rules.partner_of(view.seat)
    return None if partner is None else view.bids[partner]


def split_by_trick(view: SeatView) -> tuple[list[Card], list[Card]]:
    """The legal cards that would take over the trick and those that would not, each weakest first."""
    pack = view.rules.pack
    best = pack.winning(view.trick).card
    cards = by_strength(pack, view.legal.cards)
    winners = [card for card in cards if pack.beats(card, best)]
    return winners, [card for card in cards if card not in winners]


def duck(view: SeatView) -> Card:
    """The highest card that loses the trick, or the lowest card when none does."""
    if not view.trick:
        return max(view.legal.cards, key=depth_of(view.rules.pack).__getitem__)
    winners, losers = split_by_trick(view)
    return losers[-1] if losers else winners[0]
