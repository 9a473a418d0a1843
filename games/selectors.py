"""Reading games, narrowed to what a player may see."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet

from accounts.models import Player
from games import invite_codes
from games.engine import PRESETS, Mode
from games.models import Avoidance, Game, Seat
from games.models.conduct import AvoidanceKind
from games.storage import log, store
from games.storage.store import Person, StoredGame
from games.table.events import ChatPosted, SeatTaken
from games.table.rounds import NEEDS, RoundRecord, record_of, rounds_of
from games.table.state import Status, Table
from spades_api.core.errors import ErrorCode, Refusal, found


def require_open_to(table: Table, player: Player) -> Table:
    """A private game that is not yours is the same as one that does not exist."""
    if not table.is_open_to(player.pk):
        raise Refusal(ErrorCode.NOT_FOUND)
    return table


def visible(player: Player, game_id: UUID) -> StoredGame:
    stored = store.load(game_id)
    require_open_to(stored.table, player)
    return stored


def rounds(player: Player, game_id: UUID) -> list[RoundRecord]:
    rules = visible(player, game_id).table.rules
    return [record_of(rules, round) for round in rounds_of(log.read(game_id, only=NEEDS))]


def invited_to(code: str) -> UUID:
    game_id = (
        Game.objects.filter(invite_code=invite_codes.normalise(code)).values_list("pk", flat=True).first()
    )
    if game_id is None:
        raise Refusal(ErrorCode.NOT_FOUND, "No table has that invite code.")
    return game_id


def history(
    player: Player,
    *,
    status: Status | None = None,
    mode: Mode | None = None,
    since: datetime | None = None,
    before: datetime | None = None,
    my_turn: bool | None = None,
) -> QuerySet[Seat]:
    """A player's seats, one for each of their games."""
    wanted = {"status": status, "mode": mode, "created_at__gte": since, "created_at__lt": before}
    seats = Seat.objects.filter(player=player, **{lookup: value for lookup, value in wanted.items() if value})
    if my_turn is None:
        return seats
    on_turn = Q(status="active", game__turn=F("number"))
    return seats.filter(on_turn if my_turn else ~on_turn)


def lobby(
    player: Player,
    *,
    status: Status = "waiting",
    mode: Mode | None = None,
    preset: str | None = None,
    **rules: Any,
) -> QuerySet[Game]:
    """Public tables with these rules, or exactly a preset's, that no block keeps the player from."""
    if preset:
        exactly = PRESETS[preset].rules(mode, **rules)
        mode, rules = exactly.mode, exactly.options
    games = Game.objects.filter(public=True, status=status).with_rules(rules)
    if unwanted := kept_apart_from(player.pk):
        games = games.exclude(seats__player__in=unwanted)
    return games.filter(mode=mode) if mode else games


def kept_apart_from(player_id: UUID) -> set[UUID]:
    """Those whom a player has blocked, and those who have blocked them."""
    blocks = Avoidance.objects.filter(Q(player=player_id) | Q(other=player_id), kind="block")
    return {each for pair in blocks.values_list("player", "other") for each in pair} - {player_id}


def avoided(player: Player, kind: AvoidanceKind) -> list[Person]:
    rows = Avoidance.objects.filter(player=player, kind=kind).order_by("pk")
    return [Person(*row) for row in rows.values_list("other", "other__name", "other__is_bot")]


def listed_player(player_id: UUID) -> Player:
    """Someone whose profile anyone may see."""
    return found(Player.objects.filter(pk=player_id, is_active=True).first())


def unheard(player_id: UUID, game_id: UUID) -> set[int]:
    """Lines by people whom a player avoids, which were not marked as hidden since the player came later."""
    unwanted = set(Avoidance.objects.filter(player=player_id).values_list("other", flat=True))
    said, missed = set[int](), set[int]()
    for entry in log.read(game_id, only=[SeatTaken, ChatPosted]) if unwanted else ():
        match entry.event:
            case ChatPosted(player=speaker) if speaker in unwanted:
                said.add(entry.sequence)
            case SeatTaken(player=arrival) if arrival == player_id:
                missed |= said
                said.clear()
    return missed
