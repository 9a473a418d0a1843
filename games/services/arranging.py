"""The games that a service arranges, and those that it may know of."""

import hashlib
import uuid
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

import msgspec

from accounts import roster
from accounts.models import Player, Service
from games.delivery import recording
from games.engine import PRESETS, Mode
from games.models import Arrangement, Avoidance
from games.services import tables
from games.storage import store
from games.storage.stored import StoredGame
from games.table.events import Setup
from games.table.opening import Occupant
from spades_api.core.errors import ErrorCode, Refusal, TooMany, found
from spades_api.core.reasons import ServiceReason, TableReason


@roster.steady()
def arrange(
    *, service: Service, idempotency_key: str, metadata: dict[str, Any] | None = None, **wishes: Any
) -> StoredGame:
    """With the key of an earlier request, this gives the game that that one made."""
    game_id = uuid.uuid4()
    digest = hashlib.sha256(msgspec.json.encode([metadata or {}, wishes], order="sorted")).hexdigest()
    # Written first, since the game's first events go to its service. Foreign keys are checked at commit.
    arrangement, is_new = Arrangement.objects.get_or_create(
        service=service,
        idempotency_key=idempotency_key,
        defaults={"game_id": game_id, "metadata": metadata or {}, "request_digest": digest},
    )
    if arrangement.request_digest != digest:
        raise Refusal(ErrorCode.IDEMPOTENCY_MISMATCH)
    return _open(service, game_id, **wishes) if is_new else store.load(arrangement.game_id)


def _open(
    service: Service,
    game_id: UUID,
    *,
    seats: Sequence[Occupant],
    preset: str = "classic",
    mode: Mode | None = None,
    rules: Mapping[str, Any] | None = None,
    name: str = "",
    **options: Any,
) -> StoredGame:
    chosen, setup = PRESETS[preset].rules(mode, **rules or {}), Setup(**options, arranged=True)
    players = _seatable(service, [each for each in seats if isinstance(each, UUID)])
    tables.require_playable(players, chosen, setup, seats)
    return tables.open_table(rules=chosen, setup=setup, occupants=seats, name=name, game_id=game_id)


def _seatable(service: Service, ids: Sequence[UUID]) -> list[Player]:
    """Locked, so that no block or other game comes between this check and the seating."""
    known = Player.objects.filter(pk__in=ids, is_active=True)
    if not service.sees_all_games:
        known = known.filter(managed__service=service)
    players = {each.pk: each for each in known.select_for_update(no_key=True, of=["self"]).order_by("pk")}
    for player_id in ids:
        if player_id not in players:
            raise Refusal(ServiceReason.NOT_YOUR_PLAYER, player=str(player_id))
        try:
            tables.require_room(players[player_id])
        except TooMany as full:
            raise TooMany(
                full.wait, ServiceReason.PLAYER_GAMES_FULL, player=str(player_id), limit=full.params["limit"]
            ) from None
    if Avoidance.objects.filter(player__in=ids, other__in=ids, kind="block").exists():
        raise Refusal(ServiceReason.PLAYERS_KEPT_APART)
    return list(players.values())


def visible(service: Service, game_id: UUID) -> StoredGame:
    stored = store.load(game_id)
    if not any(each.service_id == service.pk for each in recording.audience(game_id, stored.table.arrivals)):
        raise Refusal(ErrorCode.NOT_FOUND)
    if stored.table.sealed:
        raise Refusal(TableReason.DEALS_SEALED)
    return stored


def arrangement_of(service: Service, game_id: UUID) -> Arrangement | None:
    return Arrangement.objects.filter(game=game_id, service=service).first()


def call_off(*, service: Service, game_id: UUID) -> StoredGame:
    """As an admin would: nobody wins, and nothing counts. Doing it again changes nothing."""
    found(arrangement_of(service, game_id))
    tables.abandon(game_id=game_id)
    stored = store.load(game_id)
    if stored.table.abandoned != "admin":
        raise Refusal(ErrorCode.GAME_OVER)
    return stored
