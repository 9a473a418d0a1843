"""Who may have a hint, a review or a replay. Each function gives the player's seat, or refuses."""

from uuid import UUID

from games.engine import SPECTATOR
from games.table import seating
from games.table.state import OPEN, Table
from spades_api.core.errors import ErrorCode, Refusal
from spades_api.core.reasons import TableReason


def to_a_hint(table: Table, player: UUID) -> int:
    seat = seating.require_seat(table, player)
    if not table.hints:
        raise Refusal(ErrorCode.HINTS_OFF)
    seating.require_unpaused(table)
    if table.game.turn != seat:
        raise Refusal(ErrorCode.NOT_YOUR_TURN)
    return seat


def to_a_review(table: Table, player: UUID) -> int:
    return _once_over(
        table, player, no_seat=TableReason.REVIEW_NEEDS_SEAT, too_soon=TableReason.REVIEW_BEFORE_END
    )


def to_every_card(table: Table, player: UUID) -> int:
    seat = _once_over(table, player, no_seat=ErrorCode.NOT_FOUND, too_soon=TableReason.REPLAY_BEFORE_END)
    if not table.started:
        raise Refusal(TableReason.CLOSED_BEFORE_DEAL)
    return seat


def _once_over(table: Table, player: UUID, *, no_seat: ErrorCode | TableReason, too_soon: TableReason) -> int:
    seat = table.seat_of(player)
    if seat == SPECTATOR:
        raise Refusal(no_seat)
    if table.status in OPEN:
        raise Refusal(too_soon)
    if table.sealed:
        raise Refusal(TableReason.DEALS_SEALED)
    return seat
