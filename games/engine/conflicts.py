"""Options that cannot be played together. With any others, the seat on turn always has a legal move."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.engine.rules import Rules


def conflicts(rules: "Rules") -> list[str]:
    """A sentence for each."""
    return [*_of_seats(rules), *_of_nil(rules), *_of_bids(rules)]


def _of_seats(rules: "Rules") -> Iterator[str]:
    if rules.players in (2, 3) and rules.mode == "partnership":
        yield f"{'Two' if rules.players == 2 else 'Three'} players cannot form partnerships: play cutthroat."
    if rules.players != 2:
        return
    if rules.blind_nil or rules.blind_bid_minimum:
        yield "Two players cannot bid blind, because they see their cards as they draw them."
    if rules.redeal != "none":
        yield "Two players cannot call for a new deal, because they choose their own cards."
    if rules.lowest_club_leads:
        yield "With two players the lowest club cannot lead, because it may have been discarded."


def _of_nil(rules: "Rules") -> Iterator[str]:
    partners, nil = rules.mode == "partnership", rules.nil_points is not None
    if not nil and rules.bidding != "standard" and not (rules.bidding == "mirror" and rules.zero_bid):
        yield f"{rules.bidding.title()} needs nil, because a hand can be forced to bid it."
    if rules.bidding == "suicide" and not partners:
        yield "Suicide needs partners, because one of them must bid nil."
    if rules.blind_nil and not nil:
        yield "Blind nil needs nil to be allowed."
    if rules.blind_nil and rules.bidding == "mirror":
        yield "Mirror cannot have blind nil, because every bid is the number of spades held."
    if rules.blind_nil_pass and not (rules.blind_nil and partners):
        yield "The card pass needs blind nil and a partner to pass to."
    if rules.nil_pass and not (nil and partners):
        yield "The nil pass needs nil and a partner to pass to."
    if rules.zero_bid and nil:
        yield "0 cannot be both nil and an ordinary bid: turn nil off."


def _of_bids(rules: "Rules") -> Iterator[str]:
    style, tricks = rules.bidding, rules.hand_size
    if rules.minimum_bid > tricks:
        yield f"The minimum bid cannot pass the {tricks} tricks of a round."
    if rules.minimum_bid and (style == "mirror" or (style == "whiz" and rules.mode == "partnership")):
        yield f"{style.title()} cannot have a minimum bid: a side may hold too few spades."
    if (rules.blind_bid_minimum or 0) > tricks:
        yield f"The least blind bid cannot pass the {tricks} tricks of a round."
    if rules.blind_bid_minimum and style != "standard":
        yield f"{style.title()} cannot have blind bids, because a side's bid is not its own to choose."
    if rules.bids_not_thirteen and style != "standard":
        yield f"{style.title()} cannot bar a total of {tricks}: the last bidder may have no other bid."
