"""Whether moves and routes get dearer late in a game, or with ten million events stored."""

import statistics
import time

import psycopg

from benchmarks import players
from benchmarks.cost import cost_of
from benchmarks.deployment import production

TABLES, TURNS = 20, 5
FILL = "from benchmarks.size_data import *; build(Size(20_000, 20_000, 1_000, logged=20_000))"
COUNT = "from games.models import Event; print(Event.objects.count())"

READS = ["", "rounds/", "events/", "presence/", "replay/", "export/"]
OTHERS = ["games/", "lobby/", "me/", "me/notices/", "me/avoided/", "me/tokens/", "me/export/", "presets/"]


async def a_round(deployment, seats):
    parts, _, _ = await cost_of(deployment, seats, rounds=1)
    return sum(parts.values())


async def moves(http, empty, full):
    """The three cases take turns, so that they share any drift in the machine's speed."""
    late = await players.seat_fours(http, empty.webs, TABLES, 40)
    await cost_of(empty, late, rounds=29)
    await a_round(full, await players.seat_fours(http, full.webs, TABLES, 40))
    turns = [
        [
            await a_round(empty, await players.seat_fours(http, empty.webs, TABLES, 40)),
            await a_round(empty, late),
            await a_round(full, await players.seat_fours(http, full.webs, TABLES, 40)),
        ]
        for _ in range(TURNS)
    ]
    first, thirtieth, crowded = map(statistics.median, zip(*turns, strict=True))
    print(f"round 1: {first:.2f} ms a move")
    print(f"rounds 30 to {29 + TURNS}: {thirtieth:.2f} ms, {thirtieth / first:.2f} times that")
    print(f"round 1 on the full database: {crowded:.2f} ms, {crowded / first:.2f} times that")


async def routes(http, deployment, rounds):
    """The median milliseconds of each route, for a player with a finished game of so many rounds."""
    times = {}

    async def timed(person, method, route, body=None, game=None):
        start = time.perf_counter()
        answer = await person.call(method, f"games/{game['id']}/{route}" if game else route, body)
        times.setdefault(f"{method} {'games/{id}/' * bool(game)}{route}", []).append(
            time.perf_counter() - start
        )
        return answer

    seats = await players.seat_fours(http, deployment.webs, 1, rounds)
    await cost_of(deployment, seats)
    (me, finished), (other, _) = seats[:2]
    for _ in range(15):
        for route in READS:
            await timed(me, "GET", route, game=finished)
        for route in OTHERS:
            await timed(me, "GET", route)
        await timed(me, "POST", "auth/guest/", {})
        await timed(me, "POST", "queue/", {})
        await timed(me, "DELETE", "queue/")
        await timed(other, "POST", "cancel/", game=await timed(other, "POST", "rematch/", game=finished))
        game = await timed(other, "POST", "games/", {"seats": ["me", "open", "open", "open"]})
        await timed(seats[2][0], "POST", "games/join/", {"code": game["invite_code"]})
        await timed(other, "POST", "chat/", {"text": "Hello!"}, game)
        for route in ("fill/", "leave/", "return/", "resign/"):
            await timed(other, "POST", route, game=game)
    return {route: statistics.median(seconds) * 1000 for route, seconds in times.items()}


async def compare(empty, full):
    async with players.session() as http:
        small, large = await routes(http, empty, rounds=1), await routes(http, full, rounds=30)
        print("| Route | Small, ms | Large, ms |\n|---|---|---|")
        for route in small:
            print(f"| `{route}` | {small[route]:.1f} | {large[route]:.1f} |")
        await moves(http, empty, full)


if __name__ == "__main__":
    with production() as empty, production() as full:
        full.installation.manage("shell", "-c", FILL)
        print(f"{int(full.installation.manage('shell', '-v0', '-c', COUNT)):,} events stored", flush=True)
        with psycopg.connect(full.postgres.url) as database:
            database.execute("CHECKPOINT")  # or writing out the fill would count against the moves
        players.run(compare(empty, full))
