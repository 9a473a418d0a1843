"""The care of database connections."""

import contextlib
import select
from pathlib import Path
from typing import Any

from celery.signals import task_prerun
from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connections, reset_queries
from django.db.backends.signals import connection_created


def drop_if_closed(**kwargs: Any) -> None:
    """Before anyone trips over it. An idle connection has nothing to read except the server's goodbye.

    `CONN_HEALTH_CHECKS` finds the same thing out with a query on every request.
    """
    database = connections["default"]
    if database.vendor != "postgresql" or database.connection is None or database.in_atomic_block:
        return
    if not database.connection.closed:
        poll = select.poll()
        poll.register(database.connection.fileno(), select.POLLIN)
        if not poll.poll(0):
            return
    database.close()


def tidy_once_a_request() -> None:
    """Django looks at each connection as a request ends too, and closes caches that are only memory."""
    request_finished.disconnect(close_old_connections)
    request_finished.disconnect(close_caches)
    if not settings.DEBUG:
        request_started.disconnect(reset_queries)


def keep_private(connection: Any, **kwargs: Any) -> None:
    """SQLite makes its files readable by everyone, and they hold password hashes and live hands."""
    if connection.vendor == "sqlite":
        for suffix in ("", "-wal", "-shm"):
            with contextlib.suppress(OSError):
                Path(f"{connection.settings_dict['NAME']}{suffix}").chmod(0o600)


def prepare_only_if_direct(connection: Any, **kwargs: Any) -> None:
    """A pooler may run each statement on another session. It gives itself away by a made-up process id."""
    if connection.vendor == "postgresql":
        session = connection.connection
        if session.execute("SELECT pg_backend_pid()").fetchone() != (session.info.backend_pid,):
            session.prepare_threshold = None


connection_created.connect(keep_private)
connection_created.connect(prepare_only_if_direct)
request_started.connect(drop_if_closed)
task_prerun.connect(drop_if_closed)
task_prerun.connect(close_old_connections)
