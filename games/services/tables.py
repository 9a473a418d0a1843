"""Opening tables, and closing them."""

import secrets
import uuid
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, cast
from uuid import UUID

from django.conf import settings

from accounts import roster
from accounts.models import Player
from games import invite_codes
from games.engine import PRESETS, Mode, Rules
from games.models import Seat
from games.records import importing
from games.services import commit
from games.storage import store
from games.storage.damage import Damaged
from games.storage.store import StoredGame
from games.table import events, flow, seating
from games.table.events import Entry, Event, Level, Setup
from games.table.state import OPEN, opened
from spades_api.core import clock
from spades_api.core.errors import ErrorCode, Refusal, TooMany
from spades_api.core.limits import Limit

Occupant: TypeAlias = UUID | Level | None
"""A player, a bot, or nobody yet."""

DEFAULT_LEVEL: Level = "hard"
NEW_GAMES = Limit("games", 300, 3600)


def open_table(
    *,
    rules: Rules,
    setup: Setup,
    occupants: Sequence[Occupant],
    secret: str | None = None,
    invited: Sequence[UUID | None] = (),
    opening: Sequence[Event] = (),
) -> StoredGame:
    """Store a new table, asking nobody's leave. If every seat is filled it starts, with any `opening`."""
    if len(occupants) != rules.players:
        raise Refusal(ErrorCode.WRONG_SEATS, f"This game has {rules.players} seats, not {len(occupants)}.")
    created = events.GameCreated(
        rules, setup, secret or secrets.token_hex(32), invite_codes.new(), tuple(invited)
    )
    first = Entry(1, clock.now(), created)
    taken: list[Event] = [
        events.SeatTaken(seat, player=who) if isinstance(who, UUID) else events.SeatTaken(seat, bot=who)
        for seat, who in enumerate(occupants)
        if who
    ]
    table, entries = flow.advance(
        opened(uuid.uuid4(), first), [*taken, *opening], first.at, commit.plays_forced
    )
    return commit.create(table, [first, *entries])


def create(
    *,
    player: Player,
    preset: str = "classic",
    mode: Mode | None = None,
    rules: Mapping[str, Any] | None = None,
    seats: Sequence[str] = (),
    seed: str | None = None,
    **options: Any,
) -> StoredGame:
    """Each of `seats` is `me`, `open` or a level, and `options` are those of `Setup`."""
    chosen = PRESETS[preset].rules(mode, **rules or {})
    people: dict[str, Occupant] = {"me": player.pk, "open": None}
    seats = seats or ["me", *[DEFAULT_LEVEL] * (chosen.players - 1)]
    occupants = [people.get(seat, cast(Level, seat)) for seat in seats]
    setup = Setup(**options, seeded=seed is not None)
    NEW_GAMES.spend(player.pk)
    if setup.rated and (reason := _unratable(player, chosen, setup, occupants)):
        raise Refusal(ErrorCode.CANNOT_BE_RATED, reason)
    if setup.public and setup.seeded:
        raise Refusal(ErrorCode.SEEDED_IN_PUBLIC)
    with roster.acting(player):
        require_room(player)
        return open_table(rules=chosen, setup=setup, occupants=occupants, secret=seed)


def _unratable(player: Player, rules: Rules, setup: Setup, occupants: Sequence[Occupant]) -> str | None:
    if player.is_guest:
        return "Register to play rated games."
    if rules != Rules.of(rules.mode):
        return "A rated game uses the default rules."
    if None in occupants:
        return "A rated game with other people comes from quick match."
    if setup.seeded:
        return "A game from a chosen seed cannot be rated."
    return "A rated game has no hints." if setup.hints is True else None


def require_room(player: Player) -> None:
    """Refuse a player who is at their limit of open games. Call it within `roster.acting`."""
    most = settings.MAX_OPEN_GAMES
    if settings.RATE_LIMITS and Seat.objects.filter(player=player, status__in=OPEN).count() >= most:
        raise TooMany(
            60, f"You have {most} games open. Finish, resign or cancel one.", ErrorCode.TOO_MANY_GAMES
        )


def import_game(*, file: dict[str, Any], viewers: Mapping[int, UUID]) -> StoredGame:
    """Store a game file that has been read, as a new game. Nothing is stored unless every move stands."""
    return commit.create(*importing.play_through(file, viewers))


def cancel(*, player: Player, game_id: UUID) -> StoredGame:
    return commit.act(player, game_id, seating.cancel)


def abandon(*, game_id: UUID) -> bool:
    """An admin closes a game, with no winner and no effect on anyone's record. False if it was over."""
    try:
        return (
            commit.change(game_id, lambda table, now: seating.abandon(table, "admin")).table.abandoned
            == "admin"
        )
    except Damaged:
        return store.write_off(game_id)
