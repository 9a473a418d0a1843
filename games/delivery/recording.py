"""Writing a service's events. Each function is called in the transaction of its cause."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast
from uuid import UUID

import msgspec
from django.db import connection

from games import models
from games.delivery import webhooks
from games.delivery.shapes import (
    GameSummary,
    MergeSummary,
    ReportSummary,
    SeatSummary,
    ServiceEvent,
    TurnSummary,
)
from games.live import notices
from games.models.conduct import ReportReason
from games.models.delivery import EventType
from games.storage import store
from games.table.endings import WhyEnded, why_ended
from games.table.events import Entry, GameStarted, PlayerMerged
from games.table.state import OPEN, Table
from spades_api.core import clock

# By hand, because every move runs it once any service hears turns.
_AUDIENCE = """/* hot */
    SELECT service.id, service.hears_turns, webhook.id, webhook.types
    FROM accounts_service service
    LEFT JOIN games_webhook webhook ON webhook.service_id = service.id AND webhook.active
    WHERE service.sees_all_games OR service.id IN (
        SELECT service_id FROM games_arrangement WHERE game_id = %s
        UNION ALL SELECT service_id FROM accounts_serviceplayer WHERE player_id IN ({players})
    )
"""


@dataclass(slots=True)
class Listener:
    service_id: int
    hears_turns: bool
    webhooks: dict[int, list[EventType]] = field(default_factory=dict)
    """What each that is on is sent."""


def audience(game_id: UUID, players: Iterable[UUID | None]) -> list[Listener]:
    """The services that may know of a game at which these players sit."""
    ids = [each.hex for each in players if each]
    with connection.cursor() as cursor:
        cursor.execute(_AUDIENCE.format(players=", ".join(["%s"] * len(ids)) or "NULL"), [game_id.hex, *ids])
        rows = cursor.fetchall()
    listeners: dict[int, Listener] = {}
    for service_id, hears_turns, webhook_id, types in rows:
        listener = listeners.setdefault(service_id, Listener(service_id, bool(hears_turns)))
        if webhook_id:
            listener.webhooks[webhook_id] = msgspec.json.decode(types)
    return list(listeners.values())


def change(before: Table, table: Table, entries: Sequence[Entry]) -> None:
    """For a game that is new, `before` is the table itself."""
    is_new = before is table
    started = any(isinstance(entry.event, GameStarted) for entry in entries)
    ended = _has_a_result(table) and (is_new or not _has_a_result(before))
    awaited = notices.awaited_at(table) if is_new or table.turn_version > before.version else None
    merges = [entry.event for entry in entries if isinstance(entry.event, PlayerMerged)]
    if table.setup.played_elsewhere or not (started or ended or awaited or merges):
        return
    services = audience(table.id, {*before.arrivals, *table.arrivals})
    record = partial(_record, game=partial(_summary, table))
    for each in merges:
        record(
            "player.merged",
            services,
            merge=MergeSummary(each.seat, before.seats[each.seat].player, each.player),
        )
    if started:
        record("game.started", services)
    if awaited and table.turn:
        turn = TurnSummary(table.turn.seat, awaited, table.turn_version, table.turn.deadline)
        record("turn.started", [each for each in services if each.hears_turns], turn=turn)
    if ended:
        record("game.ended", services)


def _has_a_result(table: Table) -> bool:
    """Even who won says something of a deal that other tables are still playing."""
    return table.status not in OPEN and not table.sealed


def report(table: Table, made: models.Report) -> None:
    services = audience(table.id, [*table.arrivals, made.reporter_id, made.accused_id])
    summary = ReportSummary(made.pk, made.reporter_id, made.accused_id, cast(ReportReason, made.reason))
    _record("report.made", services, partial(_summary, table), report=summary)


def written_off(game_id: UUID) -> None:
    """A damaged game has no table to read, and so no scores."""
    rows = models.Seat.objects.filter(game=game_id).order_by("number")
    seats = [
        SeatSummary(number, side, player, cast(Any, bot) or None)
        for number, side, player, bot in rows.values_list("number", "side", "player", "bot")
    ]
    known: Any = models.Game.objects.values("id", "status", "mode", "origin", "rated").get(pk=game_id)
    summary = partial(GameSummary, **known, seats=seats, why_ended=WhyEnded("admin"))
    _record("game.ended", audience(game_id, [seat.player for seat in seats]), summary)


def _record(kind: EventType, services: list[Listener], game: Callable[[], GameSummary], **more: Any) -> None:
    if not services:
        return
    event = ServiceEvent(type=kind, timestamp=clock.now(), game=game(), **more)
    columns = {"type": kind, "at": event.timestamp, "game": event.game.id, "data": msgspec.to_builtins(event)}
    for service in services:
        row = models.ServiceEvent.objects.create(service_id=service.service_id, **columns)
        for webhook_id, kinds in service.webhooks.items():
            if kind in kinds:
                webhooks.queue(webhook_id, row.pk)


def _summary(table: Table) -> GameSummary:
    rules, setup = table.rules, table.setup
    seats = [SeatSummary(n, rules.side_of(n), seat.player, seat.bot) for n, seat in enumerate(table.seats)]
    for number, result in (store.results_of(table.id) if _has_a_result(table) else {}).items():
        seats[number].outcome = result.outcome
        seats[number].rating_change = result.rating.change if result.rating else None
    summary = GameSummary(table.id, table.status, rules.mode, setup.origin, setup.rated, seats)
    if table.sealed:
        return summary
    return replace(summary, scores=table.game.scores, winner=table.winner, why_ended=why_ended(table))
