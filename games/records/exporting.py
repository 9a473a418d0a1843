"""A player's records as sections of their data export."""

from typing import Any, get_args
from uuid import UUID

import msgspec
from django.db.models import F

from games.engine import Mode
from games.models import RatingChange, Seat, Share
from games.models.game import with_default_rules
from games.records import ratings, stats
from games.storage import codec


def of_player(player_id: UUID) -> dict[str, Any]:
    """No card is in here, so a game that is still running gives nothing away."""
    changes = RatingChange.objects.filter(player=player_id).order_by("mode", "games")
    sections = {
        "stats": stats.of(player_id, most_partners=None),
        "ratings": ratings.standings(player_id, get_args(Mode)),
        "rating_history": list(
            changes.values("mode", "game", "at", "outcome", "rating", "change", "mu", "sigma")
        ),
        "games": _games_of(player_id),
        "shared_games": list(Share.objects.filter(player=player_id).values("game", "created_at")),
    }
    return dict(msgspec.to_builtins(sections))


def _games_of(player_id: UUID) -> list[dict[str, Any]]:
    of_game = {name: F(f"game__{name}") for name in ("rules", "origin", "rated", "winner", "ended_at")}
    seats = Seat.objects.filter(player=player_id).order_by("created_at")
    games = []
    for row in seats.values(
        "game", "mode", "status", "created_at", "side", "game__result__seats", seat=F("number"), **of_game
    ):
        game: dict[str, Any] = dict(row)
        result = codec.decode_results(game.pop("game__result__seats")).get(game["seat"])
        game["rules"] = with_default_rules(game["rules"])
        games.append(game | {"outcome": result.outcome if result else None})
    return games
