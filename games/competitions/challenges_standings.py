"""A day's leaderboard, a player's streak, and who else has played their deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Annotated
from uuid import UUID

from django.core.cache import cache
from django.db.models import Count, Q, QuerySet

from accounts.models import Player
from games import selectors
from games.models import Attempt
from games.models.challenges import ON_A_BOARD
from games.records.ranking import ranked
from games.storage.store import person_of
from games.storage.stored import Person

CROWD, CROWD_SECONDS = 1000, 10
"""On a board of this many, a process counts the scores only this often."""


@dataclass(frozen=True, slots=True)
class DailyStanding:
    """Equal scores share a rank, and whoever finished first comes first."""

    rank: int
    player: Person
    score: int


@dataclass(frozen=True, slots=True)
class DailyPlace:
    rank: int
    entrants: Annotated[int, "How many are ranked so far, you included."]
    listed: Annotated[bool, "If not, as for a guest, this is where you would have stood."]


@dataclass(frozen=True, slots=True)
class Streak:
    """Days running on which you played every deal. `current` stands until a whole day has been missed."""

    current: int
    best: int


def listed(day: date, board: str) -> QuerySet[Attempt]:
    """The few who are suspended are looked up once, which spares a join for every entrant."""
    suspended = Player.objects.filter(is_active=False)
    return Attempt.objects.filter(ON_A_BOARD, day=day, board=board).exclude(player__in=suspended)


def leaderboard(day: date, board: str, offset: int, limit: int) -> list[DailyStanding]:
    entrants = listed(day, board)
    in_order = entrants.order_by("-score", "ended_at", "player_id").values_list("player", "score", "ended_at")
    rows = list(in_order[offset : offset + limit])
    people = Player.objects.in_bulk([player for player, *_ in rows])
    # The page may begin in the middle of a tie.
    first = 1 + offset - (_tied_ahead(entrants, *rows[0]) if rows and offset else 0)
    return [
        DailyStanding(first if rank == 1 else offset + rank, person_of(people[player]), score or 0)
        for rank, (player, score, _) in ranked(rows, key=lambda row: row[1])
        if player in people
    ]


def _tied_ahead(
    entrants: QuerySet[Attempt], player_id: UUID, score: int | None, ended_at: datetime | None
) -> int:
    """An attempt that is on a board has both a score and an end."""
    sooner = Q(ended_at__lt=ended_at) | Q(ended_at=ended_at, player__lt=player_id)
    return entrants.filter(sooner, score=score).count()


def place_of(attempt: Attempt) -> DailyPlace | None:
    if attempt.score is None or attempt.kind != "daily":
        return None
    tally = _tally(attempt.day, attempt.board or "people")
    rank = 1 + sum(count for score, count in tally.items() if score > attempt.score)
    is_listed = bool(attempt.board) and not attempt.struck
    return DailyPlace(rank, max(sum(tally.values()) + (not is_listed), rank), is_listed)


def _tally(day: date, board: str) -> dict[int, int]:
    """How many entrants have each score."""
    key = f"daily-tally:{day}:{board}"
    tally: dict[int, int] | None = cache.get(key)
    if tally is None:
        tally = dict(listed(day, board).values_list("score").annotate(entrants=Count("*")))
        if sum(tally.values()) >= CROWD:
            cache.set(key, tally, CROWD_SECONDS)
    return tally


def streak_of(player_id: UUID, today: date) -> Streak:
    finished = Attempt.objects.filter(player=player_id, status="finished").exclude(kind="friend")
    return streak(finished.values_list("day", flat=True), today)


def streak(days: Iterable[date], today: date) -> Streak:
    """
    >>> streak([date(2027, 1, day) for day in (1, 2, 3, 7, 8)], today=date(2027, 1, 9))
    Streak(current=2, best=3)
    """
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - timedelta(days=1), 0) + 1
    return Streak(runs.get(today) or runs.get(today - timedelta(days=1), 0), max(runs.values(), default=0))


def rivals_of(attempt: Attempt) -> list[Attempt]:
    """The friends whom its player challenged. A friend sees only the challenger."""
    others = Attempt.objects.filter(
        Q(challenger=attempt.player_id) | Q(player=attempt.challenger_id),
        deal_set=attempt.deal_set_id,
        player__is_active=True,
    ).exclude(player__in=[attempt.player_id, *selectors.kept_apart_from(attempt.player_id)])
    return list(others.select_related("player", "deal_set").order_by("created_at"))
