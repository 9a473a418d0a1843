"""What the API says about a game. Cards reach these shapes only through the two `visibility` modules."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any
from uuid import UUID

import msgspec
from rest_framework import serializers

from games import engine
from games.api.inputs import rule_fields
from games.api.shapes import tagged
from games.codec import type_name
from games.engine import Card, Mode, Played, dealing
from games.engine.events import Ending, TrickWon
from games.engine.state import Phase
from games.store import Person, Stored
from games.table import visibility
from games.table.events import Abandonment, Entry, Level, Origin
from games.table.state import OPEN, Status


class RulesSerializer(serializers.Serializer[Any]):
    """Every option, defaults included."""

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return rule_fields(required=True)


RuleOptions = Annotated[dict[str, Any], RulesSerializer]


@dataclass(slots=True)
class Seat:
    """`player` and `bot` are both null while a seat is open, and for a deleted or imported player."""

    seat: int
    side: int
    player: Person | None
    bot: Level | None
    open: bool
    away: bool
    offers_resignation: bool
    resigned: bool


@dataclass(slots=True)
class Side:
    seats: tuple[int, ...]
    score: int
    bags: int


@dataclass(slots=True)
class Round:
    """The round in play, or the last one. `bids` and `tricks_won` are by seat."""

    number: int
    phase: Phase
    dealer: int
    turn: int | None
    bids: tuple[int | None, ...]
    blind_nils: tuple[int, ...]
    unseen: tuple[int, ...]
    tricks_won: tuple[int, ...]
    trick: tuple[Played, ...]
    last_trick: TrickWon | None
    spades_broken: bool


@dataclass(slots=True)
class You:
    """Your seat. The legal lists are empty off turn, and `hand` is empty while your seat is `unseen`."""

    seat: int
    hand: tuple[Card, ...] = ()
    legal_blind: tuple[bool, ...] = ()
    legal_bids: tuple[int, ...] = ()
    legal_passes: tuple[Card, ...] = ()
    legal_cards: tuple[Card, ...] = ()
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()


@dataclass(slots=True)
class Game:
    """A game as you see it. A spectator has no `you` and no `invite_code`; `secret` comes at the end."""

    id: UUID
    version: int
    status: Status
    mode: Mode
    rules: RuleOptions
    invite_code: str | None
    winner: int | None
    ending: Ending | None
    abandoned: Abandonment | None
    origin: Origin
    public: bool
    rated: bool
    seeded: bool
    hints: bool
    host: int | None
    turn_seconds: int | None
    deadline: datetime | None
    commitment: str
    secret: str | None
    rematch_of: UUID | None
    created_at: datetime
    ended_at: datetime | None
    seats: list[Seat]
    sides: list[Side]
    round: Round | None
    you: You | None


@lru_cache(maxsize=256)
def _options(rules: engine.Rules) -> dict[str, Any]:
    return rules.options


def game(stored: Stored, player_id: UUID | None) -> Game:
    """The game as a player sees it, or with no player as a spectator does."""
    table = stored.table
    rules, setup, state = table.rules, table.setup, table.game
    mine = table.seat_of(player_id) if player_id else engine.SPECTATOR
    seated = mine != engine.SPECTATOR
    view = engine.view(state, mine) if state.round else None
    return Game(
        id=table.id,
        version=table.version,
        status=table.status,
        mode=rules.mode,
        rules=_options(rules),
        invite_code=table.invite_code if seated else None,
        winner=table.winner,
        ending=state.ending.reason if state.ending else None,
        abandoned=table.abandoned,
        origin=setup.origin,
        public=setup.public,
        rated=setup.rated,
        seeded=setup.seeded,
        hints=table.hints,
        host=table.seat_of(table.host) if table.host else None,
        turn_seconds=table.turn_seconds,
        deadline=table.turn.deadline if table.turn else None,
        commitment=dealing.commitment(state.secret),
        secret=None if table.status in OPEN else state.secret,
        rematch_of=setup.rematch_of,
        created_at=table.created_at,
        ended_at=table.ended_at,
        seats=[
            Seat(
                n,
                rules.side_of(n),
                stored.people.get(n),
                s.bot,
                s.open,
                s.away,
                s.offers_resignation,
                s.resigned,
            )
            for n, s in enumerate(table.seats)
        ],
        sides=[Side(*side) for side in zip(rules.sides, state.scores, state.bags, strict=True)],
        round=_round(view) if view else None,
        you=(_you(view) if view else You(mine)) if seated else None,
    )


def _round(view: engine.SeatView) -> Round:
    tricks = view.tricks
    return Round(
        number=view.round_number,
        phase=view.phase,
        dealer=view.dealer,
        turn=view.turn,
        bids=view.bids,
        blind_nils=view.blind_nils,
        unseen=view.unseen,
        tricks_won=view.tricks_won,
        trick=view.trick,
        last_trick=TrickWon(len(tricks), view.rules.pack.winning(tricks[-1]).seat, tricks[-1])
        if tricks
        else None,
        spades_broken=view.spades_broken,
    )


def _you(view: engine.SeatView) -> You:
    legal = view.legal
    return You(
        view.seat, view.hand, legal.blind, legal.bids, legal.passes, legal.cards, view.passed, view.received
    )


def with_type(value: object, **envelope: Any) -> dict[str, Any]:
    """A dataclass as a member of a `tagged` union."""
    return {**envelope, "type": type_name(type(value)), **msgspec.to_builtins(value)}


def event(entry: Entry, player_id: UUID, seat: int) -> dict[str, Any]:
    return with_type(visibility.shown(entry.event, player_id, seat), sequence=entry.sequence, at=entry.at)


EVENT = tagged("Event", visibility.Shown, sequence=int, at=datetime)
