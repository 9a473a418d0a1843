"""Fills an empty, migrated PostgreSQL database with finished games, by copying a few real ones in SQL.

Each copy has its own id and players, in its rows, snapshot and log. Stats and ratings are rows of the right
number and shape, not the true totals of those games. Foreign keys go unchecked, which needs a superuser.
"""

import hashlib
import random
from dataclasses import dataclass
from uuid import UUID, uuid4

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player
from bots.levels import LEVELS
from games import engine, invite_codes
from games.models import Game, Stats
from games.services import commit
from games.table import events, flow
from games.table.evolving import opened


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


def build(size: Size) -> None:
    Player.objects.bulk_create(
        (
            Player(
                pk=player_id(n),
                username=f"player{n}",
                name=f"Player {n}",
                name_key=f"Player {n}",
                email=f"player{n}@example.com",
                is_guest=False,
                is_active=n % 100 != 99,
            )
            for n in range(size.players)
        ),
        batch_size=2000,
    )
    originals = [_play(mode, people) for mode in ("partnership", "cutthroat") for people in (1, 4)]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        for statement in _statements(size, originals):
            cursor.execute(statement)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def _stand_in(seat: int) -> UUID:
    return player_id(-1 - seat)


def _play(mode, people):
    """Store a game of four rounds, whose people are stand-ins for the copies to replace."""
    rules = engine.Rules.of(mode, round_limit=4)
    created = events.GameCreated(rules, events.Setup(rated=True), f"{mode}{people}", invite_codes.new())
    entries = [events.Entry(1, timezone.now(), created)]
    table = opened(uuid4(), entries[0])
    happened = [
        events.SeatTaken(seat, _stand_in(seat)) if seat < people else events.SeatTaken(seat, bot="medium")
        for seat in range(4)
    ]
    while True:
        table, more = flow.advance(table, happened, timezone.now())
        entries += more
        if table.turn is None:
            commit.create(table, entries)
            Game.objects.filter(pk=table.id).update(
                snapshot=msgspec.msgpack.encode(table)
            )  # uncompressed, to edit
            return table.id
        seat = table.turn.seat
        move = LEVELS["medium"](engine.view(table.game, seat), random.Random(table.version))
        happened = engine.decide(table.game, seat, move, "player" if seat < people else "bot")


def _statements(size: Size, originals: list[UUID]) -> list[str]:
    step = size.games // size.busiest
    someone = ", ".join(
        f"md5('player' || CASE WHEN {seat} = 0 AND n % {step} = 0 THEN 0 "
        f"ELSE 1 + (n * 7919 + {seat} * (1 + n % 13)) % {size.players - 1} END)::uuid"
        for seat in range(4)
    )
    snapshot, data = "encode(g.snapshot, 'hex')", "e.data::text"
    for old, new in [("g.id", "c.id"), *((f"'{_stand_in(n)}'", f"c.people[{n + 1}]") for n in range(4))]:
        snapshot = (
            f"replace({snapshot}, encode({old}::text::bytea, 'hex'), encode({new}::text::bytea, 'hex'))"
        )
        data = data if old == "g.id" else f"replace({data}, {old}, {new}::text)"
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
                   at, at + interval '20 minutes', version, false, decode({snapshot}, 'hex')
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
