"""What the API says about each entry of a log."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args
from uuid import UUID

import msgspec

from games.engine import events as play
from games.engine.scoring import counts_toward_contract
from games.table import visibility
from games.table.events import Entry
from games.table.state import Table
from spades_api.core.described import DescribedBy
from spades_api.core.words import type_name


def with_type(value: object) -> dict[str, Any]:
    """A dataclass as a member of a `tagged` union."""
    return {"type": type_name(type(value)), **msgspec.to_builtins(value)}


@dataclass(frozen=True, slots=True)
class BidMade(play.BidMade):
    """A seat bid. `counts` is whether its tricks count toward its side's bid. Zero is usually `nil`."""

    counts: bool = True
    nil: bool = False


def event(entry: Entry, table: Table, player_id: UUID, seat: int) -> dict[str, Any]:
    """`table` may be from any time: only what never changes is read from it."""
    shown = visibility.shown(entry.event, player_id, seat, sealed=table.setup.sealed)
    if isinstance(shown, play.BidMade):
        counts = counts_toward_contract(table.rules, shown.bid)
        shown = BidMade(shown.seat, shown.bid, shown.blind, shown.by, counts, table.rules.is_nil(shown.bid))
    fields = _card_played(shown) if isinstance(shown, play.CardPlayed) else with_type(shown)
    return {"sequence": entry.sequence, "at": entry.at, **fields}


_card_played = cache(with_type)
"""There are only so many ways to play a card."""


KINDS = [BidMade if kind is play.BidMade else kind for kind in get_args(visibility.Shown)]
Event = Annotated[dict[str, Any], DescribedBy("games.api.answering:any_event")]


@dataclass(slots=True)
class EventPage:
    events: list[Event]
