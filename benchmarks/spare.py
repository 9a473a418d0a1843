"""What a web process spends on games that it does not serve."""

import asyncio
import time

from benchmarks import players
from benchmarks.cost import cost_of
from benchmarks.deployment import cpu_seconds, production


async def share_of_a_core(server, work):
    before, start = cpu_seconds(server), time.perf_counter()
    await work
    return (cpu_seconds(server) - before) / (time.perf_counter() - start)


async def compare(deployment):
    busy, spare = deployment.webs
    async with players.session() as http:
        seats = await players.seat_fours(http, [busy], 20, rounds=10)
        async with players.streaming(await players.seat_fours(http, [spare], 1, rounds=10)):
            idle = await share_of_a_core(spare, asyncio.sleep(15))
            beside = await share_of_a_core(spare, cost_of(deployment, seats, rounds=5))
    print(f"a process with one idle table: {idle:.2%} of a core alone, {beside:.2%} beside one at full speed")


if __name__ == "__main__":
    with production(webs=2) as deployment:
        players.run(compare(deployment))
