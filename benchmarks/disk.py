"""The disk that a finished ten-round game takes, and the time to read a log of thirty, on both databases.

Each game is rated and has four people, a clock, and moves at random moments. What the database grows by is
counted whole: every table and index, once dead rows are gone.
"""

import os
import random
import statistics
import tempfile
import time
from datetime import timedelta
from uuid import uuid4

from tests.support.installations import on_sqlite, own_postgres
from tests.support.remote import Remote
from tests.support.servers import Installation

GAMES, PLAYERS = 60, 12


def store_games(count, rounds):
    """Run inside an installation. It prints the last game's id and one of its people's tokens."""
    from django.utils import timezone

    from accounts import tokens
    from accounts.models import Player
    from bots.levels import LEVELS
    from games import engine, invite_codes
    from games.services import commit
    from games.table import events, flow, opening, turns

    rng, everyone = random.Random(count), list(Player.objects.all())
    everyone = everyone or [
        Player.objects.create(name=f"Player {n}", is_guest=False, username=f"p{n}") for n in range(PLAYERS)
    ]
    rules = engine.Rules.of(round_limit=rounds, target_score=2000, losing_score=None)
    for _ in range(count):
        people, now = rng.sample(everyone, 4), timezone.now() - timedelta(days=1)
        created = events.GameCreated(
            rules, events.Setup(rated=True), os.urandom(32).hex(), invite_codes.new()
        )
        table, log = opening.open_table(uuid4(), created, [each.pk for each in people], now)
        while table.turn:
            seat, now = table.turn.seat, now + timedelta(seconds=rng.uniform(0, 4))
            move = LEVELS["easy"](engine.view(table.game, seat), rng)
            table, more = flow.advance(table, turns.move(table, people[seat].pk, move), now)
            log += more
        assert table.game.round.number >= rounds
        commit.create(table, log)
    print(table.id, tokens.issue(people[0]))


def size():
    """Run inside an installation."""
    from django.db import connection

    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM FULL")
            cursor.execute("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")
        else:
            cursor.execute("VACUUM")
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        print(cursor.fetchone()[0])


def measure(name, installation):
    def call(expression):
        return installation.manage(
            "shell", "-v0", "-c", f"from benchmarks.disk import *; {expression}"
        ).split()

    call("store_games(10, 10)")
    installation.manage("pack_logs")
    (before,) = call("size()")
    call(f"store_games({GAMES}, 10)")
    (loose,), start = call("size()"), time.perf_counter()
    installation.manage("pack_logs")
    seconds, (packed,) = time.perf_counter() - start, call("size()")
    loose, packed = ((int(each) - int(before)) / GAMES / 1000 for each in (loose, packed))
    print(f"{name}: {loose:.0f} kB a game as rows, {packed:.1f} kB packed; {GAMES} packed in {seconds:.1f} s")

    game, token = call("store_games(1, 30)")
    installation.manage("pack_logs")
    reader, times = Remote(installation.serve(), token), []
    for _ in range(31):
        start = time.perf_counter()
        reader.send(reader.build_request("GET", f"games/{game}/events/")).raise_for_status()
        times.append(time.perf_counter() - start)
    print(f"{name}: a whole log of 30 rounds in {1000 * statistics.median(times):.0f} ms", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder, on_sqlite(folder, SPADES_RATE_LIMITS="off") as installation:
        measure("SQLite", installation)
    with (
        own_postgres() as postgres,
        tempfile.TemporaryDirectory() as folder,
        Installation(folder, DATABASE_URL=postgres.url, SPADES_RATE_LIMITS="off") as installation,
    ):
        measure("PostgreSQL", installation)


if __name__ == "__main__":
    main()
