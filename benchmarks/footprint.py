"""Start-up time and memory, the cost of idle streams, and of a client that stops reading."""

import argparse
import asyncio
import resource
import socket
import time
from urllib.parse import urlsplit

import psutil
import psycopg

from benchmarks import players
from benchmarks.deployment import cpu_seconds, embedded, family, production

MB = 1e6


def memory(*servers):
    """Proportional set size, so that pages shared between processes count once."""
    return sum(process.memory_full_info().pss for process in family(*servers))


def start_up():
    start = time.perf_counter()
    with embedded() as server:
        first = time.perf_counter() - start
        server.stop()
        start = time.perf_counter()
        server.start()
        again = time.perf_counter() - start
        time.sleep(3)
        print(f"serve: healthy in {first:.1f} s when new, {again:.1f} s after; {memory(server) / MB:.0f} MB")


def open_stream(person, game, buffer=None):
    connection = socket.socket()
    if buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    connection.connect(("127.0.0.1", urlsplit(person.server.url).port))
    headers = f"Host: localhost\r\nAuthorization: {person.headers['Authorization']}"
    connection.sendall(f"GET /api/v1/games/{game['id']}/stream/ HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    assert connection.recv(12).endswith(b"200")
    return connection


async def idle_streams(deployment, count):
    (web,) = deployment.webs
    process = psutil.Process(web.popen.pid)

    def report(streams):
        with psycopg.connect(deployment.postgres.url) as database:
            query = "SELECT count(*) - 1 FROM pg_stat_activity WHERE backend_type = 'client backend'"
            connections = database.execute(query).fetchone()[0]
        rss, threads = process.memory_info().rss, process.num_threads()
        print(f"{streams} streams: {rss / MB:.0f} MB, {threads} threads, {connections} connections")
        return rss

    async with players.session() as http:
        people = [await players.Person(http, web).sign_in() for _ in range(4)]
        games = [await players.seat(people, turn_seconds=None) for _ in range(count // 4)]
    await asyncio.sleep(1)
    before = report(0)
    streams = [open_stream(person, game) for game in games for person in people]
    await asyncio.sleep(5)
    used = cpu_seconds(web, deployment.postgres)
    await asyncio.sleep(30)
    share = (cpu_seconds(web, deployment.postgres) - used) / 30
    each = (report(len(streams)) - before) / len(streams)
    print(f"{each / 1000:.1f} kB a stream; idle, {share:.1%} of a core")
    for stream in streams:
        stream.close()


async def stalled_readers(deployment, count=20):
    """Chat goes on at a table whose watchers read nothing, long after the kernel's buffers are full."""
    (web,) = deployment.webs
    process = psutil.Process(web.popen.pid)
    async with players.session() as http:
        me = await players.Person(http, web).sign_in()
        game = await me.call("POST", "games/", {"seats": ["me", "open", "open", "open"]})
        streams = [open_stream(me, game, buffer=1024) for _ in range(count)]
        for megabytes in (3, 6, 9):
            for _ in range(3300):
                await me.call("POST", f"games/{game['id']}/chat/", {"text": "🂡" * 200})
            rss = process.memory_info().rss
            print(f"{len(streams)} stalled streams, each {megabytes} MB behind: {rss / MB:.0f} MB")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--streams", type=int, default=10_000)
    wanted = cli.parse_args().streams
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    start_up()
    with production() as deployment:
        print(f"web {memory(*deployment.webs) / MB:.0f} MB, worker {memory(*deployment.workers) / MB:.0f} MB")
        players.run(stalled_readers(deployment))
    with production() as deployment:
        players.run(idle_streams(deployment, wanted))
