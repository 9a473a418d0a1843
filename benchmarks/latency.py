"""How long people wait: for a move's answer at tables played at human pace, and for three bots."""

import argparse
import asyncio
import contextlib
import random
import time

from benchmarks import players
from benchmarks.deployment import embedded, production

SECONDS_A_MOVE = 2
"""The mean. At a table of people, that is a trick every eight seconds."""


async def at_human_pace(servers, tables, seconds):
    """The latencies of the moves that so many tables make in so many seconds."""
    async with players.session() as http:
        seats = await players.seat_fours(http, servers, tables, 10)
        async with players.streaming(seats, pause=lambda: random.uniform(0, 2 * SECONDS_A_MOVE)) as (
            go,
            latencies,
            _,
        ):
            go.set()
            await asyncio.sleep(2 * SECONDS_A_MOVE)
            latencies.clear()
            await asyncio.sleep(seconds)
            return list(latencies)


async def round_trips(server, *, busy=False):
    """From sending a move until the stream says that it is my turn again, with three `hard` moves between."""
    trips = []
    async with players.session() as http:
        me = await players.Person(http, server).sign_in()
        load = [asyncio.create_task(keep_busy(http, server)) for _ in range(4 * busy)]
        game, start, others = await players.seat([me], rules=players.endless_until(12)), None, 0
        async for event in me.events(game):
            if event["type"] != "turn_started":
                continue
            if not (move := players.move_for(event)):
                others += 1
                continue
            if start and others == 3:
                trips.append(time.perf_counter() - start)
            await asyncio.sleep(0.1)
            start, others = time.perf_counter(), 0
            await me.call("POST", f"games/{game['id']}/{move[0]}/", move[1])
        for task in load:
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task
    return trips


async def keep_busy(http, server):
    """Play against three experts as fast as they answer, and have each game reviewed."""
    me = await players.Person(http, server).sign_in()
    while True:
        body = {"seats": ["me", "expert", "expert", "expert"], "rules": players.endless_until(2)}
        game = await me.call("POST", "games/", body)
        await me.play(game, [], pause=lambda: 0.1)
        await me.call("GET", f"games/{game['id']}/review/")


def bots():
    for busy in (False, True):
        state = "beside four tables of experts and their reviews" if busy else "idle"
        with embedded() as server:
            trips = players.run(round_trips(server, busy=busy))
            print(f"three bots, embedded, {state}: {players.milliseconds(trips)}")
        with production(queues=["quick", "expert", "slow"]) as deployment:
            trips = players.run(round_trips(deployment.webs[0], busy=busy))
            print(f"three bots, production, {state}: {players.milliseconds(trips)}")


def tables(counts, webs):
    for count in counts:
        with production(webs=webs) as deployment:
            latencies = players.run(at_human_pace(deployment.webs, count, 20))
        print(f"{count} tables: {len(latencies) / 20:.0f} moves a second, {players.milliseconds(latencies)}")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("what", choices=["bots", "tables"])
    cli.add_argument("counts", nargs="*", type=int, default=[200], help="how many tables")
    cli.add_argument("--webs", type=int, default=1)
    args = cli.parse_args()
    bots() if args.what == "bots" else tables(args.counts, args.webs)
