"""A club's standings. They have nothing to do with the public ratings."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, Subquery, Sum

from games.models import ClubMember, Game, Season, SeasonResult
from games.records.ranking import ranked
from games.storage import store
from games.storage.stored import Person
from games.table import outcomes
from games.table.state import Table


@dataclass(slots=True)
class ClubStanding:
    """More `points` come first, then fewer `games`, then the greater `margin`. Equals share a rank."""

    rank: int
    player: Person
    games: int
    points: float
    margin: int


def count_game(table: Table) -> None:
    """A game at a club's table that has just ended, if people played against people."""
    if table.setup.club is None or table.setup.tournament or table.status != "finished":
        return
    counted = {seat for seat, result in store.results_of(table.id).items() if result.outcome}
    earned = {
        player: (outcomes.points(table, seat), outcomes.margin(table.game.scores, table.rules.side_of(seat)))
        for seat in counted
        if (player := table.seats[seat].player) and table.opponents_of(seat)
    }
    record(table.setup.club, table.id, earned if outcomes.has_a_scored_round(table) else {})


def record(club_id: UUID, game_id: UUID, earned: Mapping[UUID, tuple[float, int]]) -> None:
    """Set what a game counts for: each member's points and margin, in the season in which it ended."""
    ended_at = Subquery(Game.objects.filter(pk=game_id).values("ended_at"))
    seasons = Season.objects.filter(Q(ended_at=None) | Q(ended_at__gte=ended_at), club=club_id)
    season_id = seasons.order_by("number").values_list("pk", flat=True).first()
    members = ClubMember.objects.admitted().filter(club=club_id, player__in=earned)
    SeasonResult.objects.filter(game=game_id).delete()
    SeasonResult.objects.bulk_create(
        SeasonResult(
            season_id=season_id,
            game_id=game_id,
            player_id=each,
            points=earned[each][0],
            margin=earned[each][1],
        )
        for each in members.values_list("player", flat=True)
        if season_id
    )


def standings(season: Season) -> list[ClubStanding]:
    """Of those who are members now."""
    members = ClubMember.objects.admitted().filter(club=season.club_id, player__is_active=True)
    people = {who[0]: Person(*who) for who in members.values_list(*Person.columns("player"))}
    rows = season.results.values_list("player").annotate(Count("pk"), Sum("points"), Sum("margin"))
    table = [
        ClubStanding(0, people[player], games, round(points, 2), lead)
        for player, games, points, lead in rows
        if player in people
    ]
    for rank, standing in ranked(table, lambda each: (each.points, -each.games, each.margin)):
        standing.rank = rank
    return sorted(table, key=lambda each: (each.rank, each.player.name))
