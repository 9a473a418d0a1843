"""Stats and ratings in memory, and how a game changes them. The end of a game and a rebuild share this."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import Any, TypeAlias, TypeVar, cast
from uuid import UUID

from games.models import Partnership, Rating, RatingChange, Stats
from games.records import outcomes, skill, tally
from games.records.skill import Skill
from games.table.events import Event
from games.table.state import Table

Row: TypeAlias = Stats | Partnership | Rating | RatingChange
R = TypeVar("R", bound=Row)

KEYS: dict[type[Row], tuple[str, ...]] = {
    Stats: ("player_id", "mode", "opponents"),
    Partnership: ("player_id", "partner_id", "bot"),
    Rating: ("player_id", "mode"),
    RatingChange: ("player_id", "mode", "games"),
}
"""The columns that tell one row of each table from another."""


def key_of(row: Row) -> tuple[Any, ...]:
    return tuple(getattr(row, name) for name in KEYS[type(row)])


def columns_of(model: type[Row]) -> list[str]:
    return [field.attname for field in model._meta.fields if not field.primary_key]


def save(model: type[Row], rows: Iterable[Any]) -> None:
    """Insert the rows that have no id, and overwrite those that have."""
    model.objects.bulk_create(
        rows, batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=columns_of(model)
    )


class Ledger:
    """It goes by the ids in the log, so a player who has since been deleted weighs what they did then."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._rows: dict[type[Row], dict[tuple[Any, ...], Row]] = defaultdict(dict)
        for row in rows:
            self._rows[type(row)][key_of(row)] = row

    def rows(self, model: type[Row], players: Collection[UUID]) -> list[Row]:
        """The rows of a table that name nobody but these players."""
        return [
            row
            for key, row in self._rows[model].items()
            if all(part in players for part in key if isinstance(part, UUID))
        ]

    def add(self, table: Table, log: Sequence[Event], unregistered: Collection[int]) -> None:
        """Count a game. The people in `unregistered` seats weigh as newcomers, and get no rating."""
        people = {number: seat.player for number, seat in enumerate(table.seats) if seat.player}
        for seat, player in people.items():
            self._count(table, log, seat, player)
        if table.setup.rated:
            self._rate(table, {seat: player for seat, player in people.items() if seat not in unregistered})

    def _row(self, model: type[R], *key: Any, **defaults: Any) -> R:
        table = cast(type[Row], model)
        if key not in self._rows[table]:
            self._rows[table][key] = model(**dict(zip(KEYS[table], key, strict=True)), **defaults)
        return cast(R, self._rows[table][key])

    def _count(self, table: Table, log: Sequence[Event], seat: int, player: UUID) -> None:
        counts, outcome = tally.of_game(table, log, seat), outcomes.outcome(table, seat)
        for mode, opponents in product(("", table.rules.mode), ("", tally.opponents_of(table, seat))):
            tally.add(self._row(Stats, player, mode, opponents), counts, outcome)
        if (partner := table.rules.partner_of(seat)) is not None:
            together = self._row(
                Partnership, player, table.seats[partner].player, table.seats[partner].bot or ""
            )
            together.games_played += 1
            together.games_won += outcome == "win"

    def _rate(self, table: Table, people: dict[int, UUID]) -> None:
        mode, newcomer = table.rules.mode, Skill()
        ratings = {
            seat: self._row(Rating, player, mode, games=0, mu=newcomer.mu, sigma=newcomer.sigma)
            for seat, player in people.items()
        }
        before = [skill.BOTS[seat.bot] if seat.bot else newcomer for seat in table.seats]
        for seat, row in ratings.items():
            before[seat] = Skill(row.mu, row.sigma)
        for seat, row in ratings.items():
            new = skill.after(table, seat, before)
            row.games, row.mu, row.sigma, row.rating = row.games + 1, new.mu, new.sigma, new.rating
            self._row(
                RatingChange,
                people[seat],
                mode,
                row.games,
                mu=new.mu,
                sigma=new.sigma,
                rating=new.rating,
                change=new.rating - before[seat].rating,
                game_id=table.id,
                at=table.ended_at,
                outcome=outcomes.outcome(table, seat),
            )
