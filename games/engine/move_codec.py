"""Each kind of move, and how it is written wherever it is published.

>>> write(Pass(frozenset({"KS", "AS"})), "file")
{'passes': ['AS', 'KS']}
>>> read({"nil": True}, "api")
Blind(nil=True)
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any, Literal, TypeAlias

from games.engine.cards import Card
from games.engine.moves import Bid, Blind, BlindBid, Draw, Legal, Move, Pass, Play, Redeal
from games.engine.state import Phase

Dialect: TypeAlias = Literal["api", "file", "protocol"]
"""The API and its hints, a game file, or the bots' line protocol."""


@dataclass(frozen=True, slots=True)
class Kind:
    move: type[Move]
    phase: Phase
    choices: str
    """Its field in `Legal`."""
    value: Any
    """The type of what is written. A move that has no value is written as true."""
    api: str
    file: str
    protocol: str
    asked: str
    """What the protocol calls its phase."""


KINDS = (
    Kind(Draw, "drawing", "draws", bool, api="keep", file="keep", protocol="keep", asked="draw"),
    Kind(
        BlindBid,
        "blind",
        "blind_bids",
        int,
        api="blind_bid",
        file="blind_bid",
        protocol="blind_bid",
        asked="blind",
    ),
    Kind(Redeal, "bidding", "redeal", bool, api="redeal", file="redeal", protocol="redeal", asked="bid"),
    Kind(Blind, "blind", "blind", bool, api="nil", file="blind", protocol="blind", asked="blind"),
    Kind(Bid, "bidding", "bids", int, api="bid", file="bid", protocol="bid", asked="bid"),
    Kind(Pass, "passing", "passes", list[Card], api="cards", file="passes", protocol="cards", asked="pass"),
    Kind(Play, "playing", "cards", Card, api="card", file="card", protocol="card", asked="play"),
)
KIND_OF = {kind.move: kind for kind in KINDS}


def write(
    move: Move, dialect: Dialect, order: Callable[[Iterable[Card]], Sequence[Card]] = sorted
) -> dict[str, Any]:
    (value,) = astuple(move) or (True,)
    return {getattr(KIND_OF[type(move)], dialect): order(value) if isinstance(value, frozenset) else value}


def read(fields: Mapping[str, Any], dialect: Dialect) -> Move:
    """The move in fields whose types have been checked. A `LookupError` if they name none."""
    for kind in KINDS:
        value = fields.get(getattr(kind, dialect))
        if kind.move is Redeal:
            if value:
                return Redeal()
        elif value is not None:
            build: Callable[[Any], Move] = kind.move
            return build(frozenset(value) if isinstance(value, list) else value)
    raise LookupError("There is no move here.")


def legal_lists(legal: Legal) -> dict[str, Any]:
    """A seat's choices under the names that events and the API give them."""
    lists = {
        f"legal_{kind.choices}": getattr(legal, kind.choices) for kind in KINDS if kind.move is not Redeal
    }
    return lists | {"may_redeal": legal.redeal, "pass_size": legal.pass_size}
