"""A PostgreSQL and a Redis of one's own, to measure or to break without touching anyone else's."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support.servers import eventually, free_port

_PATH = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))])
INITDB, REDIS_SERVER = shutil.which("initdb", path=_PATH), shutil.which("redis-server")
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


class Backend:
    """A server on a free port, with its data in a temporary folder. It runs inside its `with` block."""

    user = None

    def __init__(self, env=None):
        self.env = os.environ | (env or {})
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="spades-backend-")), free_port()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        shutil.rmtree(self.folder)

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.popen = subprocess.Popen(self.command(), user=self.user, cwd=self.folder, env=self.env, **quiet)
        eventually(self.answers)

    @contextlib.contextmanager
    def frozen(self):
        """It takes connections and questions, and answers nothing."""
        self.popen.send_signal(signal.SIGSTOP)
        children = psutil.Process(self.popen.pid).children()
        try:
            _signal(children, signal.SIGSTOP)
            yield
        finally:
            _signal(children, signal.SIGCONT)
            self.popen.send_signal(signal.SIGCONT)

    def kill(self):
        """SIGKILL, to the server and to every process of its own."""
        if self.popen.poll() is None:
            self.popen.send_signal(signal.SIGSTOP)
            children = psutil.Process(self.popen.pid).children()
            _signal(children, signal.SIGKILL)
            self.popen.kill()
            self.popen.wait()
            eventually(lambda: not any(map(_alive, children)))


def _signal(processes, number):
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def _alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


class Postgres(Backend):
    """With PostgreSQL's default settings, so every commit is flushed to disk."""

    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __init__(self, env=None, copy_of=None):
        super().__init__(env)
        self.url = f"postgres://spades@127.0.0.1:{self.port}/postgres"
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = [INITDB, "--auth=trust", "--username=spades", "--encoding=UTF8", "--no-sync", "data"]
        make = ["cp", "-Rp", copy_of.folder / "data", "data"] if copy_of else initdb
        subprocess.run(make, user=self.user, cwd=self.folder, check=True, capture_output=True)

    @staticmethod
    def program(name):
        return str(Path(INITDB).resolve().with_name(name))

    def command(self):
        return [self.program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def execute(self, *statements):
        """Run these, even while the database is read-only, and give the rows of the last."""
        with psycopg.connect(
            self.url, autocommit=True, options="-c default_transaction_read_only=off"
        ) as own:
            for statement in statements:
                cursor = own.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def answers(self):
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True


class Redis(Backend):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [REDIS_SERVER, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with contextlib.suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()


class PgBouncer(Backend):
    """With its defaults, but for these options."""

    user = Postgres.user

    def __init__(self, postgres, database="postgres", **options):
        super().__init__()
        self.url = f"postgres://player@127.0.0.1:{self.port}/{database}"
        options |= {
            "listen_addr": "127.0.0.1",
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "any",
        }
        lines = [
            "[databases]",
            f"{database} = host=127.0.0.1 port={postgres.port} user=spades",
            "[pgbouncer]",
            *(f"{name} = {value}" for name, value in options.items()),
        ]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines))
        self.folder.chmod(0o755)

    def command(self):
        return [PGBOUNCER, "pgbouncer.ini"]

    answers = Postgres.answers
