"""Checking what is stored about a game against a replay of its log."""

from typing import Any
from uuid import UUID

from django.db import DatabaseError
from django.db.models import QuerySet

from accounts import roster
from games.models import Game
from games.models.game import with_default_rules
from games.storage import codec, log, projections
from games.table.evolving import replay


class BrokenLog(Exception):
    """The log itself cannot be replayed, so nothing can be rebuilt from it."""


@roster.steady()
def verify(game_id: UUID, *, rebuild: bool = False) -> list[str]:
    """The names of whatever stored state differs from the log. With `rebuild`, it is rewritten too."""
    game = Game.objects.select_for_update(no_key=True).get(pk=game_id)
    try:
        entries = log.read(game_id)
        table = replay(game_id, entries)
    except DatabaseError:
        raise
    except Exception as error:
        raise BrokenLog(f"the log does not replay ({type(error).__name__})") from error
    if len(entries) != table.version:
        raise BrokenLog(f"the log has {len(entries)} events but ends at sequence {table.version}")

    cached = codec.snapshot_if_readable(game.snapshot)
    if cached and cached.version == game.version > table.version:
        raise BrokenLog(f"the log ends at sequence {table.version} but the game reached {game.version}")

    expected = projections.game_columns(table)
    del expected["snapshot"]
    expected["rules"] = table.rules.options
    if isinstance(game.rules, dict):
        game.rules = with_default_rules(game.rules)
    differences = [name for name, value in expected.items() if getattr(game, name) != value]
    differences += [] if cached == table else ["snapshot"]
    differences += _compare("seat", game.seats.all(), projections.seat_rows(table))
    differences += _compare("round", game.rounds.all(), projections.round_rows(entries))
    if differences and rebuild:
        game.seats.all().delete()
        game.rounds.all().delete()
        Game.objects.filter(pk=game_id).update(**projections.game_columns(table))
        projections.write_seats(table)
        projections.write_rounds(table, entries)
    return differences


def _compare(name: str, stored: QuerySet[Any], expected: dict[int, dict[str, Any]]) -> list[str]:
    rows = {row["number"]: row for row in stored.values()}
    return [
        f"{name} {number}"
        for number in sorted(rows.keys() | expected.keys())
        if number not in expected
        or any(rows.get(number, {}).get(k, ...) != v for k, v in expected[number].items())
    ]
