"""The service as it is run in production, on a PostgreSQL and a Redis of its own."""

import contextlib
import secrets
import tempfile
from dataclasses import dataclass

import psutil
from celery import Celery

from tests.support.backends import PgBouncer, Postgres, Redis
from tests.support.installations import own_postgres
from tests.support.servers import CELERY, Installation, Process, eventually


@dataclass
class Deployment:
    installation: Installation
    postgres: Postgres
    redis: Redis
    webs: list[Process]
    workers: list[Process]
    pooler: PgBouncer | None

    def cpu(self):
        """CPU seconds used so far, by part."""
        return {
            "web": cpu_seconds(*self.webs),
            "database": cpu_seconds(*filter(None, [self.postgres, self.pooler])),
            "workers, Redis": cpu_seconds(*self.workers, self.redis),
        }

    def ask(self, worker, command):
        """A worker's answer to one of Celery's remote commands, or None if it gives none."""
        name = f"celery@{name_of(worker)}"
        with Celery(broker=self.redis.url, set_as_current=False) as app, app.connection_for_write() as fresh:
            replies = app.control.broadcast(command, destination=[name], reply=True, connection=fresh)
        return replies[0][name] if replies else None

    def wait_for_workers(self):
        for worker in self.workers:
            eventually(lambda worker=worker: self.ask(worker, "failures") == [], 60)


def name_of(worker):
    return worker.command[worker.command.index("--hostname") + 1]


@contextlib.contextmanager
def production(*, webs=1, queues=("quick",), clocks=None, pool=0, **env):
    """A worker is started for each item of `queues`. `clocks` has a `FakeClock` for any kind of part.

    With `pool`, all connect through PgBouncer in transaction mode, which has that many connections.
    """

    def clock_of(part):
        return clocks[part].env if part in (clocks or {}) else {}

    with (
        own_postgres(clock_of("database")) as postgres,
        Redis() as redis,
        PgBouncer(postgres, pool_mode="transaction", default_pool_size=pool)
        if pool
        else contextlib.nullcontext() as pooler,
        tempfile.TemporaryDirectory() as folder,
        Installation(
            folder,
            DATABASE_URL=(pooler or postgres).url,
            REDIS_URL=redis.url,
            SECRET_KEY=secrets.token_urlsafe(50),
            SPADES_RATE_LIMITS="off",
            **env,
        ) as installation,
    ):
        plain = installation.env
        installation.env = plain | clock_of("workers")
        workers = [
            installation.spawn(
                *CELERY, "worker", "--queues", names, "--hostname", f"worker{n}", "--loglevel", "warning"
            )
            for n, names in enumerate(queues)
        ]
        installation.env = plain | clock_of("web")
        servers = [installation.serve("web") for _ in range(webs)]
        installation.env = plain
        deployment = Deployment(installation, postgres, redis, servers, workers, pooler)
        deployment.wait_for_workers()
        yield deployment


@contextlib.contextmanager
def embedded():
    """`serve`, on SQLite."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(folder, SPADES_RATE_LIMITS="off") as installation,
    ):
        yield installation.serve()


def family(*servers):
    """These servers' processes, with their children."""
    parents = [psutil.Process(server.popen.pid) for server in servers]
    return [process for parent in parents for process in (parent, *parent.children(recursive=True))]


def cpu_seconds(*servers):
    total = 0
    for process in family(*servers):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total
