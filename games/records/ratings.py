"""Reading ratings."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import datetime
from typing import cast
from uuid import UUID

from django.db.models import OuterRef, Subquery

from accounts.models import Player
from games.engine import Mode
from games.models import Rating, RatingChange
from games.records.strength import Skill
from games.storage.store import person_of
from games.storage.stored import Person
from games.table.outcomes import Outcome

_LISTED = (
    Rating.objects.filter(player__is_active=True)
    .select_related("player")
    .only("mode", "games", "mu", "sigma", "rating", *Person.columns("player"))
)


@dataclass(slots=True)
class Standing:
    """A place on a leaderboard. Equal ratings share a rank. `rating` is 1000 + 40 * (mu - 3 * sigma)."""

    rank: int
    player: Person
    mode: Mode
    rating: int
    mu: float
    sigma: float
    games: int


@dataclass(slots=True)
class RatedGame:
    """A rating after a game, and the `change` that the game made. `games` counts from 1."""

    game: UUID
    at: datetime
    outcome: Outcome
    games: int
    rating: int
    change: int
    mu: float
    sigma: float


def skill(player_id: UUID, mode: Mode) -> float:
    """The best estimate of a player's skill, which for someone unrated is a newcomer's."""
    found = Rating.objects.filter(player=player_id, mode=mode).values_list("mu", flat=True).first()
    return Skill().mu if found is None else found


def standings(player_id: UUID, modes: Collection[Mode]) -> list[Standing]:
    """A player's place in each of these modes in which they have one."""
    rows = _LISTED.filter(player=player_id, mode__in=modes).order_by("-mode")
    return [_standing(row, _rank(row)) for row in rows]


def leaderboard(mode: Mode, offset: int, limit: int) -> list[Standing]:
    board: list[Standing] = []
    rows = _LISTED.filter(mode=mode).order_by("-rating", "player_id")[offset : offset + limit]
    for place, row in enumerate(rows, offset + 1):
        if board:
            rank = board[-1].rank if row.rating == board[-1].rating else place
        else:
            rank = _rank(row) if offset else 1
        board.append(_standing(row, rank))
    return board


def history(player_id: UUID, mode: Mode, offset: int, limit: int) -> list[RatedGame]:
    """Newest first."""
    rows = RatingChange.objects.filter(player=player_id, mode=mode).order_by("-games")[
        offset : offset + limit
    ]
    return [RatedGame(*row) for row in rows.values_list(*(each.name for each in fields(RatedGame)))]


def _rank(row: Rating) -> int:
    # Two counts, because the first needs only an index and the second starts from the few who are suspended.
    above = Rating.objects.filter(mode=row.mode, rating__gt=row.rating)
    theirs = Subquery(above.filter(player=OuterRef("pk")).values("rating"))
    suspended = Player.objects.alias(rating=theirs).filter(is_active=False, rating__isnull=False)
    return 1 + above.count() - suspended.count()


def _standing(row: Rating, rank: int) -> Standing:
    person = person_of(row.player)
    return Standing(rank, person, cast(Mode, row.mode), row.rating, row.mu, row.sigma, row.games)
