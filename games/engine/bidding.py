"""Which bids a seat may make, seen or unseen, and whether it may call for a new deal instead."""

from collections.abc import Sequence

from games.engine.cards import RANKS, SPADES, Card
from games.engine.rules import MAX_REDEALS, Rules
from games.engine.state import Round

_TEN_OR_LOWER = RANKS[: RANKS.index("T") + 1]


def legal_bids(rules: Rules, hand: Sequence[Card], bids: Sequence[int | None], seat: int) -> tuple[int, ...]:
    return tuple(bid for bid in range(rules.hand_size + 1) if not bid_fault(rules, hand, bids, seat, bid))


def bid_fault(
    rules: Rules, hand: Sequence[Card], bids: Sequence[int | None], seat: int, bid: int
) -> str | None:
    """Why a bid is not allowed, or None if it is."""
    least = int(rules.nil_points is None and not rules.zero_bid)
    if type(bid) is not int or not 0 <= bid <= rules.hand_size:
        return f"A bid is a whole number from {least} to {rules.hand_size}."
    if bid < least:
        return "Nil is not allowed in this game: bid at least 1."
    if rules.bidding in ("whiz", "mirror"):
        spades = len(rules.pack.of_suit(hand, SPADES))
        if rules.bidding == "mirror" and bid != spades:
            return f"In mirror you must bid your number of spades, {spades}."
        if bid not in (0, spades):
            return f"In whiz you must bid your number of spades, {spades}, or nil."
    return _side_fault(rules, bids, seat, bid) or _total_fault(rules, bids, (seat,), bid)


def _side_fault(rules: Rules, bids: Sequence[int | None], seat: int, bid: int) -> str | None:
    partner = rules.partner_of(seat)
    partner_bid = None if partner is None else bids[partner]
    if rules.bidding == "suicide" and partner_bid is not None and (partner_bid == 0) == (bid == 0):
        return "In suicide exactly one partner bids nil."
    if partner_bid is not None:
        side_bid = partner_bid + bid
    elif not rules.is_nil(bid) and (partner is None or rules.bidding == "suicide"):
        side_bid = bid  # nobody is left who could add to it
    else:
        return None
    return f"Your side must bid at least {rules.minimum_bid}." if side_bid < rules.minimum_bid else None


def _total_fault(rules: Rules, bids: Sequence[int | None], seats: Sequence[int], bid: int) -> str | None:
    if rules.bids_not_thirteen:
        others = [made for seat, made in enumerate(bids) if seat not in seats]
        if None not in others and sum(filter(None, others)) + bid == rules.hand_size:
            return f"You bid last, and may not make the bids total {rules.hand_size}."
    return None


def blind_nil_fault(rules: Rules, bids: Sequence[int | None], seat: int) -> str | None:
    if not rules.blind_nil:
        return "Blind nil is not allowed in this game."
    return bid_fault(rules, (), bids, seat, 0)


def legal_blind_bids(rules: Rules, round: Round, seat: int) -> tuple[int, ...]:
    return tuple(bid for bid in range(rules.hand_size + 1) if not blind_bid_fault(rules, round, seat, bid))


def blind_bid_fault(rules: Rules, round: Round, seat: int, bid: int) -> str | None:
    """Why a seat that has not seen its hand may not make this bid for its side, or None if it may."""
    if rules.blind_bid_minimum is None:
        return "Blind bids are not allowed in this game."
    side, least = rules.sides[rules.side_of(seat)], max(rules.blind_bid_minimum, rules.minimum_bid)
    if any(each not in round.unseen or round.bids[each] is not None for each in side):
        return "Your partner has bid blind nil, so your side cannot make a blind bid."
    if type(bid) is not int or not least <= bid <= rules.hand_size:
        return f"A blind bid is a whole number from {least} to {rules.hand_size}."
    return _total_fault(rules, round.bids, side, bid)


def redeal_fault(rules: Rules, hand: Sequence[Card], redeals: int) -> str | None:
    """Why a seat that is about to bid may not call for a new deal, or None if it may."""
    if rules.redeal == "none":
        return "This game has no redeals."
    if redeals >= MAX_REDEALS:
        return "This round has been dealt again twice already."
    pack = rules.pack
    spades = pack.of_suit(hand, SPADES)
    if not spades:
        return None
    if rules.redeal == "no_spades":
        return "Only a hand with no spades may call for a new deal."
    # A joker or a promoted deuce ranks above a ten too.
    if all(card[0] in _TEN_OR_LOWER for card in hand) and not any(pack.beats(card, "TS") for card in spades):
        return None
    return "Only a hand with no spades, or no card above a ten, may call for a new deal."
