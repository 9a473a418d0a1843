"""CPU for one move that is checked, committed and pushed to four seats, beside the peer in the same run."""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path

from benchmarks import players
from benchmarks.deployment import production
from tests.support.installations import own_postgres
from tests.support.servers import eventually, scratch_database

PEER = Path(__file__).with_name("peer") / "run"
UNPACKED = "SELECT count(*) FROM games_game WHERE packing_due"
WAYS = {
    "pgbouncer": (1, True, 10),
    "four-processes": (4, True, 0),
    "new-connections": (1, False, 0),
    "one-process": (1, True, 0),
}
"""Web processes, over which each table is spread; whether connections are kept alive; the pooler's size."""


async def cost_of(deployment, seats, rounds=None):
    """Play, and give the CPU milliseconds a move by part, the moves, and the seconds that they took."""
    async with players.streaming(seats, rounds=rounds) as (go, latencies, play):
        before, start = deployment.cpu(), time.perf_counter()
        go.set()
        await play
        seconds, after = time.perf_counter() - start, deployment.cpu()
    return (
        {part: (after[part] - before[part]) * 1000 / len(latencies) for part in after},
        len(latencies),
        seconds,
    )


async def our_cost(deployment, tables, *, keep_alive):
    """From the first move until the last log is packed."""
    async with players.session(keep_alive=keep_alive) as http:
        seats = await players.seat_fours(http, deployment.webs, tables, rounds=10)
        parts, moves, seconds = await cost_of(deployment, seats)
    before = deployment.cpu()
    eventually(lambda: time.sleep(0.5) or deployment.postgres.execute(UNPACKED) == [(0,)])
    parts = {
        part: parts[part] + (now - before[part]) * 1000 / moves for part, now in deployment.cpu().items()
    }
    total, shares = sum(parts.values()), ", ".join(f"{part} {ms:.2f}" for part, ms in parts.items())
    print(f"{total:.2f} ms a move ({shares}); {moves} moves, {moves / seconds:.0f} a second", flush=True)
    return total


def ours(name, tables):
    webs, keep_alive, pool = WAYS[name]
    with production(webs=webs, queues=["quick,slow"], pool=pool) as deployment:
        print(f"ours, {name}: ", end="")
        return players.run(our_cost(deployment, tables, keep_alive=keep_alive))


def peer_cost(postgres, tables, seconds):
    """Over whole games if `seconds` is 0, and otherwise over that long from the start."""
    with scratch_database(postgres.url) as url:
        command = [PEER, url, str(postgres.popen.pid), str(tables), str(seconds)]
        result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    print(
        f"peer, {'early rounds' if seconds else 'whole games'}: {result['cpu_ms_per_move']:.2f} ms a move "
        f"(server {result['node']:.2f}, database {result['pg']:.2f}); "
        f"{result['moves']} moves, {result['moves_per_s']} a second"
    )
    return result["cpu_ms_per_move"]


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--tables", type=int, default=20)
    cli.add_argument("--no-peer", action="store_true")
    cli.add_argument("ways", nargs="*", choices=WAYS, default=list(WAYS))
    args = cli.parse_args()
    costs = {name: [ours(name, args.tables)] for name in args.ways}
    if args.no_peer:
        return
    with own_postgres() as postgres:
        whole, early = (peer_cost(postgres, args.tables, seconds) for seconds in (0, 3))
    for name in reversed(args.ways):  # on both sides of the peer, to share any drift in the machine's speed
        cost = statistics.mean([*costs[name], ours(name, args.tables)])
        print(f"{name}, to the peer: {cost / whole:.2f} whole, {cost / early:.2f} early", flush=True)


if __name__ == "__main__":
    main()
