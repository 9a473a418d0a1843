"""The rows that follow from a log. The store writes them and `verify` checks them, from these functions."""

from collections.abc import Iterable
from typing import Any

from accounts.models import Player
from games.models import Round, Seat
from games.models.game import rules_column
from games.storage import codec
from games.table import turns
from games.table.events import Entry
from games.table.rounds import rounds_of
from games.table.state import Table


def turn_columns(table: Table) -> dict[str, Any]:
    """The columns of `Game` that every move changes."""
    return {
        "version": table.version,
        "snapshot": codec.encode_snapshot(table),
        "turn": table.turn.seat if table.turn else None,
        "due_at": turns.due_at(table),
    }


def game_columns(table: Table) -> dict[str, Any]:
    return turn_columns(table) | {
        "mode": table.rules.mode,
        "rules": rules_column(table.rules),
        "origin": table.setup.origin,
        "public": table.setup.public,
        "rated": table.setup.rated,
        "drop_in": table.setup.drop_in,
        "rematch_of": table.setup.rematch_of,
        "club": table.setup.club,
        "invite_code": table.invite_code,
        "status": table.status,
        "winner": table.winner,
        "created_at": table.created_at,
        "ended_at": table.ended_at,
    }


def seat_rows(table: Table) -> dict[int, dict[str, Any]]:
    """Each seat's columns, by number. The log outlives deleted players, whose seats have none."""
    known = set(Player.objects.filter(pk__in=table.company).values_list("pk", flat=True))
    return {
        number: {
            "side": table.rules.side_of(number),
            "player_id": seat.player if seat.player in known else None,
            "invited_id": seat.invited if seat.invited in known else None,
            "bot": seat.bot or "",
            "status": table.status,
            "mode": table.rules.mode,
            "created_at": table.created_at,
        }
        for number, seat in enumerate(table.seats)
    }


def round_rows(entries: Iterable[Entry]) -> dict[int, dict[str, Any]]:
    """The columns of each round that begins in these entries, by number."""
    return {
        round.number: {"dealer": round.dealer, "first_sequence": round.first_sequence}
        for round in rounds_of(entries)
        if round.dealer is not None
    }


def write_seats(table: Table) -> None:
    rows = seat_rows(table)
    Seat.objects.bulk_create(
        [Seat(game_id=table.id, number=number, **row) for number, row in rows.items()],
        update_conflicts=True,
        unique_fields=["game", "number"],
        update_fields=list(rows[0]),
    )


def write_rounds(table: Table, entries: Iterable[Entry]) -> None:
    for number, row in round_rows(entries).items():
        Round.objects.create(game_id=table.id, number=number, **row)
