"""Cards, bids and movers as the admin's pages and lists draw them."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Protocol

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine.cards import JOKERS, PLAIN_CARDS, Card
from games.engine.events import BidMade, Mover
from games.engine.notation import show_card

register = template.Library()

MOVERS: dict[Mover, str] = {
    "player": "the player",
    "bot": "the seat's bot",
    "timeout": "a bot, on timeout",
    "stand_in": "a stand-in bot",
    "forced": "the service, as the only legal card",
}


class Names(Protocol):
    def seat(self, number: int) -> SafeString: ...
    def side(self, number: int) -> SafeString: ...


def tag(text: str, style: str) -> SafeString:
    return format_html('<span class="tag {}">{}</span>', style, text)


def stacked(lines: Iterable[object]) -> SafeString:
    """One above another in a cell, so that each side's figures stand level with its names."""
    return format_html_join("", '<div class="line">{}</div>', zip(lines))


def moment(at: datetime) -> SafeString:
    return stacked([f"{at:%Y-%m-%d}", f"{at:%H:%M}"])


DAMAGED = tag("damaged", "bad")


@register.filter
def card(code: Card) -> SafeString:
    if code in JOKERS:
        return format_html('<span class="card joker">{}</span>', show_card(code))
    if code in PLAIN_CARDS:
        return format_html('<span class="card suit-{}">{}</span>', code[1], show_card(code))
    return tag(code, "bad")


@register.filter
def bid(made: BidMade, rules: object) -> str:
    """`rules` is a game's column, which may be damaged."""
    nil = made.bid == 0 and not (isinstance(rules, dict) and rules.get("zero_bid"))
    return f"{'blind ' * made.blind}{'nil' if nil else made.bid}"


@register.filter
def mover(by: Mover) -> SafeString | str:
    """A tag on a move that was not made by whoever the seat belongs to."""
    if by in ("player", "bot"):
        return ""
    return format_html(
        '<span class="tag warn" title="Made by {}">{}</span>', MOVERS[by], by.replace("_", "-")
    )


@register.filter
def seat(lineup: Names, number: int) -> SafeString:
    return lineup.seat(number)


@register.filter
def side(lineup: Names, number: int) -> SafeString:
    return lineup.side(number)


@register.filter
def at(items: Mapping[int, Any], key: int) -> Any:
    return items.get(key)


@register.filter
def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
