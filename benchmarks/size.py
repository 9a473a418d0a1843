"""How much slower reads get with a hundred times the data.

It fails if a read takes more queries on the large database, or more than three times as long.
"""

import sys
import time
from datetime import timedelta

from benchmarks import scratch

# isort: split
from django.contrib import admin
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts import tokens
from accounts.models import Player
from benchmarks.size_data import Size, build, execute, insert, player_id
from games.engine import Rules
from games.models import Event, Game, PackedLog
from games.services import tables
from games.storage import archive
from games.table.events import Setup

SIZES = Size(1_000, 200, 50, logged=10), Size(100_000, 20_000, 5_000, logged=1_000)
TARGET = 3
WARM_UP, TIMED = 10, 21
"""PostgreSQL may change a prepared statement's plan after several runs, so the warm-up outlasts them."""


def paths():
    midyear, busiest = (timezone.now() - timedelta(days=180)).date(), player_id(0)
    api = [
        "me/stats/",
        "me/partners/",
        "me/ratings/history/",
        "leaderboard/",
        f"players/{busiest}/",
        "games/",
        "games/?status=finished",
        "games/?status=active",
        "games/?mode=cutthroat",
        "games/?status=abandoned&mode=cutthroat",
        f"games/?since={midyear}",
        f"games/?before={midyear}",
        "games/?my_turn=true",
        "games/?my_turn=false",
    ]
    lists = [
        f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist" for model in admin.site._registry
    ]
    games = ["q=player0", "q=player7", "status__exact=abandoned", "mode__exact=cutthroat", "stuck=yes"]
    return [
        *(f"/api/v1/{path}" for path in api),
        *map(reverse, lists),
        *(f"/admin/games/game/?{query}" for query in games),
        "/admin/accounts/player/?q=player7",
    ]


def prepare(database, size):
    """Fill a database, and give a client for its busiest player who is also its admin."""
    scratch.use(database)
    build(size)
    newest = Game.objects.order_by("-created_at").values("pk")[: size.logged // 2]
    Game.objects.filter(pk__in=newest).update(packing_due=True)
    archive.pack_for(seconds=60)
    unlogged = "games_game g WHERE NOT EXISTS (SELECT 1 FROM games_event WHERE game_id = g.id)"
    unpacked = "NOT EXISTS (SELECT 1 FROM games_packedlog WHERE game_id = g.id)"
    # The admin's lists ask whether a game has a packed log. They read only the newest.
    insert(PackedLog, f"{unlogged} AND {unpacked}", game="id", last_sequence="version")
    execute("VACUUM ANALYZE")
    Player.objects.filter(pk=player_id(0)).update(is_staff=True, is_superuser=True)
    busiest = Player.objects.get(pk=player_id(0))
    for seat in range(4):
        occupants = [busiest.pk if n == seat else "easy" for n in range(4)]
        tables.open_table(rules=Rules.of(), setup=Setup(), occupants=occupants, secret="size")
    print(f"{size}: {Event.objects.count():,} events", flush=True)
    token = tokens.issue(busiest)
    client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    client.force_login(busiest)
    return client


def measure(database, client, path):
    """The milliseconds that one request takes."""
    scratch.use(database)
    began = time.perf_counter()
    response = client.get(path)
    assert response.status_code == 200, (path, response.status_code)
    return 1000 * (time.perf_counter() - began)


def count_queries(database, client, path):
    with CaptureQueriesContext(database) as queries:
        measure(database, client, path)
    return len(queries)


def compare(sites, path):
    """Print a row, and say whether it meets the target. The two take turns, to share any drift in speed."""
    turns = [[measure(*site, path) for site in sites] for _ in range(WARM_UP + TIMED)]
    times = zip(*turns[WARM_UP:], strict=True)
    queries = [count_queries(*site, path) for site in sites]
    small, large = map(min, times)  # Other work on the machine only ever adds time.
    print(
        f"| `{path}` | {queries[0]}, {queries[1]} | {small:.1f} | {large:.1f} | {large / small:.1f} |",
        flush=True,
    )
    return queries[1] <= queries[0] and large <= TARGET * small


def main():
    with scratch.databases(len(SIZES)) as databases:
        sites = [(each, prepare(each, size)) for each, size in zip(databases, SIZES, strict=True)]
        print("\n| Request | Queries | Small, ms | Large, ms | Ratio |\n|---|---|---|---|---|")
        missed = [path for path in paths() if not compare(sites, path)]
    if missed:
        sys.exit(f"Over the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
