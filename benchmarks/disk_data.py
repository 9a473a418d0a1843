"""What `benchmarks.disk` runs inside an installation."""

import os
import random
from datetime import timedelta
from uuid import uuid4

from django.db import connection
from django.utils import timezone

from accounts import tokens
from accounts.models import Player
from bots.levels import LEVELS
from games import engine, invite_codes
from games.services import commit
from games.table import events, flow, opening, turns

PLAYERS = 12


def store_games(count, rounds):
    """It prints the last game's id and one of its people's tokens."""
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
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM FULL")
            cursor.execute("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")
        else:
            cursor.execute("VACUUM")
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        print(cursor.fetchone()[0])
