"""The disk that a finished ten-round game takes, and the time to read a log of thirty, on both databases.

Each game is rated and has four people, a clock, and moves at random moments. What the database grows by is
counted whole: every table and index, once dead rows are gone.
"""

import statistics
import tempfile
import time

import httpx

from tests.support.installations import on_sqlite, own_postgres
from tests.support.servers import Installation

GAMES = 60


def measure(name, installation):
    def call(expression):
        return installation.manage(
            "shell", "-v0", "-c", f"from benchmarks.disk_data import *; {expression}"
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
    reader, times = (
        httpx.Client(base_url=installation.serve().url, headers={"Authorization": f"Bearer {token}"}),
        [],
    )
    for _ in range(31):
        start = time.perf_counter()
        reader.get(f"/api/v1/games/{game}/events/").raise_for_status()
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
