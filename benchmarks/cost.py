"""CPU for one move that is checked, committed and pushed to four seats, beside the peer in the same run."""

import argparse
import json
import subprocess
import time
from pathlib import Path

import psycopg

from benchmarks import players
from benchmarks.deployment import production
from tests.support.servers import scratch_database

PEER = Path(__file__).with_name("peer") / "run"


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


async def our_cost(deployment, tables):
    async with players.session() as http:
        seats = await players.seat_fours(http, deployment.webs, tables, rounds=10)
        parts, moves, seconds = await cost_of(deployment, seats)
    total, shares = sum(parts.values()), ", ".join(f"{part} {ms:.2f}" for part, ms in parts.items())
    print(f"ours: {total:.2f} ms a move ({shares}); {moves} moves, {moves / seconds:.0f} a second")
    with psycopg.connect(deployment.postgres.url) as database:
        (size,) = database.execute("SELECT pg_total_relation_size('games_event')").fetchone()
    print(f"the log of a ten-round game, with its indexes: {size / tables / 1000:.0f} kB")
    return total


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
    cli.add_argument("--webs", type=int, default=1, help="with several, each table is spread over them")
    cli.add_argument("--no-peer", action="store_true")
    args = cli.parse_args()
    with production(webs=args.webs) as deployment:
        ours = players.run(our_cost(deployment, args.tables))
        if not args.no_peer:
            for process in deployment.installation.processes:
                process.stop()
            whole, early = (peer_cost(deployment.postgres, args.tables, seconds) for seconds in (0, 3))
            print(f"ours to the peer: {ours / whole:.2f} whole, {ours / early:.2f} early")


if __name__ == "__main__":
    main()
