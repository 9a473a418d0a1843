"""Moves, seats and counts in a beginner's words."""

from collections.abc import Sequence

from games.engine import Bid, Blind, BlindBid, Card, Draw, Move, Pass, Play, Redeal, SeatView
from games.engine.notation import show_card


def doing(view: SeatView, move: Move) -> str:
    """Words that can follow "if you"."""
    match move:
        case Play(card):
            return f"play {the(card)}"
        case Bid(bid):
            return "bid nil" if view.rules.is_nil(bid) else f"bid {bid}"
        case Blind(nil):
            return "bid blind nil" if nil else "look at your hand"
        case BlindBid(bid):
            return f"bid {bid} blind"
        case Redeal():
            return "call for a new deal"
        case Pass(cards):
            return f"pass {_listed([the(card) for card in reversed(view.rules.pack.sorted(cards))])}"
        case Draw(keep):
            assert view.top_card
            return f"{'keep' if keep else 'discard'} {the(view.top_card)}"


def nil_pass(view: SeatView, blind: bool = False) -> str:
    """Words to follow this seat's bid of nil, if a pass would follow it."""
    size, partner = view.rules.pass_size(blind), view.rules.partner_of(view.seat)
    if not size or partner is None or view.bids[partner] == 0:
        return ""
    return f" and then swap {counted(size, 'card')} with your partner"


def your_bid(view: SeatView) -> str:
    return "your side's bid" if view.rules.mode == "partnership" else "your bid"


def the(card: Card) -> str:
    return f"the {show_card(card)}"


def who(view: SeatView, seat: int) -> str:
    """Another seat, by where it sits. Names are left to the client, which has the seat's number."""
    rules = view.rules
    if seat == rules.partner_of(view.seat):
        return "your partner"
    if rules.players == 2:
        return "your opponent"
    left, *_, right, _ = rules.seats_after(view.seat)
    return "the player " + {left: "on your left", right: "on your right"}.get(seat, "across from you")


def trick_number(view: SeatView) -> int | None:
    return sum(view.tricks_won) + 1 if view.phase == "playing" else None


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "trick"), counted(1680, "way")
    ('1 trick', '1,680 ways')
    """
    return f"{number:,} {thing}{'s' * (number != 1)}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))
