"""Opening tables, and closing them."""

import secrets
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from accounts import roster
from accounts.models import Player
from games import invite_codes
from games.delivery import recording
from games.engine import PRESETS, Mode, Rules
from games.models import ClubMember, Game, SavedRules, Seat
from games.records import importing
from games.services import commit
from games.storage import writing
from games.storage.damage import Damaged
from games.storage.stored import StoredGame
from games.table import events, opening, seating
from games.table.events import Event, Setup
from games.table.opening import Occupant
from games.table.state import OPEN
from spades_api.core import clock
from spades_api.core.errors import ErrorCode, Refusal, TooMany, found
from spades_api.core.limits import Limit
from spades_api.core.reasons import LimitReason, TableReason

NEW_GAMES = Limit("games", 300, 3600)


def open_table(
    *,
    rules: Rules,
    setup: Setup,
    occupants: Sequence[Occupant],
    secret: str | None = None,
    invited: Sequence[UUID | None] = (),
    first_events: Sequence[Event] = (),
    name: str = "",
    named_by: UUID | None = None,
    game_id: UUID | None = None,
) -> StoredGame:
    """Store a new table, asking nobody's leave. If every seat is filled, it starts."""
    created = events.GameCreated(
        rules, setup, secret or secrets.token_hex(32), invite_codes.new(), tuple(invited)
    )
    stored = commit.create(
        *opening.open_table(
            game_id or uuid.uuid4(), created, occupants, clock.now(), commit.plays_forced, first_events
        )
    )
    return set_name(stored, name, named_by) if name else stored


def set_name(stored: StoredGame, name: str, by: UUID | None) -> StoredGame:
    Game.objects.filter(pk=stored.table.id).update(name=name, named_by=by if name else None)
    return replace(stored, name=name)


def create(
    *,
    player: Player,
    preset: str = "classic",
    mode: Mode | None = None,
    rules: Mapping[str, Any] | None = None,
    seats: Sequence[str] = (),
    seed: str | None = None,
    saved_rules: UUID | None = None,
    name: str = "",
    **options: Any,
) -> StoredGame:
    """Each of `seats` is `me`, `open` or a level, and `options` are those of `Setup`."""
    chosen = chosen_rules(player, preset, mode, rules, saved_rules)
    occupants = opening.occupants_of(seats, player.pk, chosen)
    setup = Setup(**options, seeded=seed is not None)
    NEW_GAMES.spend(player.pk)
    if setup.club:
        found(ClubMember.objects.admitted().filter(club=setup.club, player=player).first())
    require_playable([player], chosen, setup, occupants)
    with roster.acting(player):
        require_room(player)
        return open_table(
            rules=chosen, setup=setup, occupants=occupants, secret=seed, name=name, named_by=player.pk
        )


def chosen_rules(
    player: Player, preset: str, mode: Mode | None, changes: Mapping[str, Any] | None, saved_id: UUID | None
) -> Rules:
    """Saved rules are the player's own, or those of one of their clubs."""
    if saved_id is None:
        return PRESETS[preset].rules(mode, **changes or {})
    clubs = ClubMember.objects.admitted().filter(player=player).values("club")
    saved = found(SavedRules.objects.filter(Q(player=player) | Q(club__in=clubs), pk=saved_id).first())
    return Rules.of(mode or saved.mode, **saved.rules | dict(changes or {}))


def require_playable(
    players: Sequence[Player], rules: Rules, setup: Setup, occupants: Sequence[Occupant]
) -> None:
    if setup.rated and (reason := _unratable(players, rules, setup, occupants)):
        raise Refusal(reason)
    if setup.public and setup.seeded:
        raise Refusal(ErrorCode.SEEDED_IN_PUBLIC)
    if setup.drop_in and (setup.rated or not setup.public):
        raise Refusal(ErrorCode.CANNOT_DROP_IN)


def _unratable(
    players: Sequence[Player], rules: Rules, setup: Setup, occupants: Sequence[Occupant]
) -> TableReason | None:
    if any(player.is_guest for player in players):
        return TableReason.RATED_NEEDS_ACCOUNT
    if rules != Rules.of(rules.mode):
        return TableReason.RATED_NEEDS_DEFAULT_RULES
    if None in occupants or setup.host_starts:
        return TableReason.RATED_NEEDS_QUICK_MATCH
    if setup.seeded:
        return TableReason.RATED_WITH_SEED
    return TableReason.RATED_WITH_HINTS if setup.hints is True else None


def require_room(player: Player) -> None:
    """Refuse a player who is at their limit of open games. Call it within `roster.acting`."""
    most = settings.MAX_OPEN_GAMES
    if settings.RATE_LIMITS and Seat.objects.filter(player=player, status__in=OPEN).count() >= most:
        raise TooMany(60, LimitReason.OPEN_GAMES_FULL, limit=most)


def import_game(*, file: dict[str, Any], viewers: Mapping[int, UUID]) -> StoredGame:
    """Store a game file that has been read, as a new game. Nothing is stored unless every move stands."""
    return commit.create(*importing.play_through(file, viewers, uuid.uuid4(), clock.now()))


def erase_names(player_id: UUID) -> None:
    Game.objects.filter(named_by=player_id).update(name="", named_by=None)


def abandon(*, game_id: UUID) -> bool:
    """An admin closes a game, with no winner and no effect on anyone's record. False if it was over."""
    try:
        return (
            commit.change(game_id, lambda table, now: seating.abandon(table, "admin")).table.abandoned
            == "admin"
        )
    except Damaged:
        with transaction.atomic():
            if closed := writing.write_off(game_id):
                recording.written_off(game_id)
        return closed
