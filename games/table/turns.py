"""Who moves, and what happens when nobody does."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from games import engine
from games.engine.events import Mover
from games.table import seating
from games.table.events import Event, Level, SeatLeft
from games.table.flow import abandonment, victory
from games.table.state import Table

STAND_IN: Level = "hard"

BOT_PATIENCE = timedelta(seconds=2)
"""After this, a bot's turn is taken to be lost and is announced again."""
PUBLIC_TABLE_LIFE = timedelta(minutes=30)
PRIVATE_TABLE_LIFE = timedelta(hours=24)
RATED_PATIENCE = timedelta(hours=24)
UNTIMED_PATIENCE = timedelta(days=30)
OUTAGE_GRACE = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class BotTurn:
    seat: int
    level: Level
    by: Mover
    since: datetime


def move(table: Table, player: UUID, move: engine.Move) -> list[Event]:
    """A person's move. Making one is also a way of coming back."""
    seat = seating.require_seat(table, player)
    return [*seating.come_back(table, player), *engine.decide(table.game, seat, move)]


def bot_turn(table: Table, now: datetime) -> BotTurn | None:
    """The move that a bot should make now, if any."""
    turn, started = table.turn, table.turn_at
    if turn is None or started is None:
        return None
    seat = table.seats[turn.seat]
    if seat.bot:
        return BotTurn(turn.seat, seat.bot, "bot", started)
    if not seat.present and not table.lone:
        return BotTurn(turn.seat, STAND_IN, "stand_in", started)
    if turn.deadline and turn.deadline <= now:
        return BotTurn(turn.seat, STAND_IN, "timeout", turn.deadline)
    return None


def bot_move(table: Table, version: int, move: engine.Move, now: datetime) -> list[Event]:
    """A bot's answer to the turn that began at `version`. A late or repeated answer changes nothing."""
    turn = bot_turn(table, now)
    if turn is None or table.turn_version != version:
        return []
    return [*engine.decide(table.game, turn.seat, move, turn.by)]


def due_at(table: Table) -> datetime | None:
    """When the service must act if nobody else has."""
    if table.status == "waiting":
        return table.created_at + (PUBLIC_TABLE_LIFE if table.setup.public else PRIVATE_TABLE_LIFE)
    if table.turn is None or table.turn_at is None:
        return None
    if table.turn.deadline:
        return table.turn.deadline
    if bot_turn(table, table.turn_at):
        return table.turn_at + BOT_PATIENCE
    if table.setup.rated:
        return table.turn_at + RATED_PATIENCE
    return None if table.lone else table.turn_at + UNTIMED_PATIENCE


def lapse(table: Table, now: datetime, up_since: datetime) -> list[Event]:
    """What an overdue table comes to, other than a bot's move.

    Time before `up_since` is held against nobody, since they could not have moved.
    """
    due, turn = due_at(table), table.turn
    if due is None or due > now:
        return []
    if turn is None:
        return [abandonment(table, "expired")]
    if turn.deadline:
        fair = up_since + timedelta(seconds=table.turn_seconds or 0)
        return [replace(turn, deadline=fair)] if fair > now else []
    if bot_turn(table, now) or up_since + OUTAGE_GRACE > now:
        return []
    return forfeit(table, turn.seat) if table.setup.rated else [abandonment(table, "expired")]


def forfeit(table: Table, seat: int) -> list[Event]:
    others = [side for side, seats in enumerate(table.rules.sides) if seat not in seats]
    return [SeatLeft(seat, "timeouts"), victory(table, others, "forfeit")]
