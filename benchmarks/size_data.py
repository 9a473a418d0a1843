"""Fills an empty, migrated PostgreSQL database with finished games, by copying a few real ones in SQL.

Each copy has its own id and players, in its rows, snapshot and log. Stats and ratings are rows of the right
number and shape, not the true totals of those games. Foreign keys go unchecked, which needs a superuser.
"""

import contextlib
import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID, uuid4

import msgspec
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts.models import Player
from bots.levels import LEVELS
from games import engine, invite_codes
from games.models import Game, Stats
from games.services import commit
from games.table import events, flow, opening
from games.table.events import Entry
from games.table.state import Table


@dataclass(frozen=True)
class Size:
    games: int
    players: int
    busiest: int
    """How many of the games player 0 sat at."""
    logged: int
    """How many of the games, the newest, have their whole log stored: about 515 events each."""


def player_id(number: int) -> UUID:
    """Their username is `player` and this number."""
    return UUID(hashlib.md5(f"player{number}".encode()).hexdigest())


def player(number: str) -> str:
    """`player_id`, in SQL."""
    return f"md5('player' || ({number}))::uuid"


def build(size: Size) -> None:
    with unchecked():
        name = "'Player ' || n"
        insert(
            Player,
            f"generate_series(0, {size.players - 1}) n",
            id=player("n"),
            username="'player' || n",
            name=name,
            name_key=f"lower({name})",
            email="'player' || n || '@example.com'",
            is_guest="false",
            is_active="mod(n, 100) <> 99",
            created_at=f"now() - ({size.players} - n) * interval '1 minute'",
        )
    originals = [_original(mode, people) for mode in ("partnership", "cutthroat") for people in (1, 4)]
    with unchecked():
        execute(*_statements(size, originals))
    execute("VACUUM ANALYZE")


def execute(*statements: str) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


@contextlib.contextmanager
def unchecked() -> Iterator[None]:
    with transaction.atomic():
        execute("SET LOCAL session_replication_role = replica")
        yield


def insert(model: type[Model], source: str, **expressions: object) -> None:
    """A row for each of `source`, with these expressions of SQL. Other fields have their defaults."""
    values, defaults = {}, []
    for field in model._meta.concrete_fields:
        if field.name in expressions:
            values[f'"{field.column}"'] = f"({expressions.pop(field.name)})::{field.cast_db_type(connection)}"
        elif field is not model._meta.auto_field:
            values[f'"{field.column}"'] = f"%s::{field.cast_db_type(connection)}"
            defaults.append(field.get_db_prep_save(field.get_default(), connection))
    assert not expressions, expressions
    columns, selected = ", ".join(values), ", ".join(values.values())
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {selected} FROM {source}", defaults
        )


def stand_in(seat: int) -> UUID:
    """Someone at an original, whom each copy replaces."""
    return player_id(-1 - seat)


def copied_snapshot(*more: tuple[str, str]) -> str:
    """That of the original `g`, with the `id` and the `people` of the copy `c`, and `more` replaced."""
    snapshot = "encode(g.snapshot, 'hex')"
    people = [(f"'{stand_in(seat)}'", f"c.people[{seat + 1}]") for seat in range(4)]
    for old, new in [("g.id", "c.id"), *people, *more]:
        snapshot = (
            f"replace({snapshot}, encode({old}::text::bytea, 'hex'), encode({new}::text::bytea, 'hex'))"
        )
    return f"decode({snapshot}, 'hex')"


def played(rules: engine.Rules, setup: events.Setup, people: Sequence[UUID]) -> tuple[Table, list[Entry]]:
    """A whole game and its log, with bots in any other seats."""
    created = events.GameCreated(rules, setup, f"{rules.mode}{len(people)}", invite_codes.new())
    table, entries = opening.open_table(uuid4(), created, [*people, *["medium"] * 3][:4], timezone.now())
    while table.turn:
        seat = table.turn.seat
        move = LEVELS["medium"](engine.view(table.game, seat), random.Random(table.version))
        happened = engine.decide(table.game, seat, move, "player" if seat < len(people) else "bot")
        table, more = flow.advance(table, happened, timezone.now())
        entries += more
    return table, entries


def _original(mode, people):
    rules = engine.Rules.of(mode, round_limit=4)
    table, entries = played(rules, events.Setup(rated=True), [stand_in(seat) for seat in range(people)])
    commit.create(table, entries)
    Game.objects.filter(pk=table.id).update(snapshot=msgspec.msgpack.encode(table))  # uncompressed, to edit
    return table.id


def _statements(size: Size, originals: list[UUID]) -> list[str]:
    step = size.games // size.busiest
    someone = ", ".join(
        f"md5('player' || CASE WHEN {seat} = 0 AND n % {step} = 0 THEN 0 "
        f"ELSE 1 + (n * 7919 + {seat} * (1 + n % 13)) % {size.players - 1} END)::uuid"
        for seat in range(4)
    )
    data = "e.data::text"
    for seat in range(4):
        data = f"replace({data}, '{stand_in(seat)}', c.people[{seat + 1}]::text)"
    counters = [field.column for field in Stats._meta.fields if field.has_default()]
    return [
        f"""CREATE TEMP TABLE copy ON COMMIT DROP AS
            SELECT n, md5('game' || n)::uuid AS id, ARRAY[{someone}] AS people,
                   ('{{{",".join(map(str, originals))}}}'::uuid[])[1 + (n + n / {step}) % 4] AS original,
                   now() - interval '1 hour' - ({size.games} - n) * interval '365 days' / {size.games} AS at
            FROM generate_series(1::bigint, {size.games}) n""",
        "ANALYZE copy",
        f"""INSERT INTO games_game (id, mode, rules, origin, public, rated, invite_code, status, winner,
                                    created_at, ended_at, version, packing_due, snapshot)
            SELECT c.id, mode, rules, origin, public, rated, lpad(n::text, 10, '0'), status, winner,
                   at, at + interval '20 minutes', version, false, {copied_snapshot()}
            FROM copy c JOIN games_game g ON g.id = original ORDER BY n""",
        """INSERT INTO games_seat (game_id, number, side, player_id, bot, status, mode, created_at)
           SELECT c.id, number, side, CASE WHEN bot = '' THEN people[number + 1] END, bot, status, mode, at
           FROM copy c JOIN games_seat ON game_id = original ORDER BY n, number""",
        """INSERT INTO games_round (game_id, number, dealer, first_sequence)
           SELECT c.id, r.* FROM copy c, LATERAL (
               SELECT number, dealer, first_sequence FROM games_round WHERE game_id = original
               ORDER BY number) r""",
        f"""INSERT INTO games_event (game_id, sequence, format, at, type, data)
            SELECT c.id, sequence, format, c.at + sequence * interval '1 second', type,
                   CASE WHEN type = 'seat_taken' THEN {data}::jsonb ELSE data END
            FROM copy c, LATERAL (SELECT * FROM games_event WHERE game_id = original ORDER BY sequence) e
            WHERE n > {size.games - size.logged}""",
        """INSERT INTO games_result (game_id, seats) SELECT id, '{"0": {"outcome": "win"}}' FROM copy""",
        f"""INSERT INTO games_stats (player_id, mode, opponents, {", ".join(counters)})
            SELECT player_id, m, o, {", ".join(["played"] * len(counters))}
            FROM (SELECT player_id, count(*) AS played FROM games_seat
                  WHERE player_id IS NOT NULL GROUP BY 1) s,
                 unnest(ARRAY['', 'partnership', 'cutthroat']) m, unnest(ARRAY['', 'people', 'bots']) o""",
        """INSERT INTO games_partnership (player_id, partner_id, bot, games_played, games_won)
           SELECT a.player_id, b.player_id, b.bot, count(*), count(*) / 2
           FROM games_seat a JOIN games_seat b ON b.game_id = a.game_id AND b.number = (a.number + 2) % 4
           WHERE a.mode = 'partnership' AND a.player_id IS NOT NULL GROUP BY 1, 2, 3""",
        """INSERT INTO games_ratingchange
                  (player_id, mode, games, mu, sigma, rating, game_id, at, outcome, change)
           SELECT player_id, mode, row_number() OVER (PARTITION BY player_id, mode ORDER BY created_at),
                  25, 5, 1400, game_id, created_at, 'win', 0
           FROM games_seat WHERE player_id IS NOT NULL""",
        # Player 0 is last in both modes, which is the dearest rank to count.
        f"""INSERT INTO games_rating (player_id, mode, games, mu, sigma, rating)
            SELECT p.id, m, 1, 25, 5,
                   CASE WHEN p.id = '{player_id(0)}' THEN 900 ELSE 1600 + hashtext(p.id || m) % 600 END
            FROM accounts_player p, unnest(ARRAY['partnership', 'cutthroat']) m""",
        """INSERT INTO games_report (game_id, reporter_id, accused_id, reason, comment, created_at, resolved,
                                     accused_name, kept_lines)
           SELECT id, people[1], people[2], 'stalling', '', at, n % 100 > 0, '', '{}'
           FROM copy WHERE n % 10 = 0""",
    ]
