"""One `serve` to a database: its workers hear only of the moves made in their own process."""

import contextlib
import fcntl
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psycopg
from django.db import connection

from spades_api.core import trouble
from spades_api.server import slots

LOCK_KEY = int.from_bytes(b"spades")
CHECK_SECONDS = 1
TAKEN = (
    "Another `spades serve` is using this database. Stop it, or give this one its own SPADES_DATA_DIR or "
    "DATABASE_URL. To run several processes, use `spades web` and workers."
)


def claim() -> contextlib.AbstractContextManager[None]:
    """Exit if another has it. The claim ends with this process, however that ends."""
    return _advisory_lock() if connection.vendor == "postgresql" else _file_lock()


@contextlib.contextmanager
def _file_lock() -> Iterator[None]:
    path = Path(f"{Path(connection.settings_dict['NAME']).resolve()}.lock")
    with contextlib.ExitStack() as stack:
        try:
            fcntl.flock(stack.enter_context(path.open("a")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(TAKEN)
        except OSError as error:
            sys.exit(slots.unusable(error))
        yield


@contextlib.contextmanager
def _advisory_lock() -> Iterator[None]:
    try:
        session = _locked_session()
    except psycopg.errors.LockNotAvailable:
        sys.exit(TAKEN)
    threading.Thread(target=_keep_locked, args=[session], name="claim", daemon=True).start()
    yield


def _locked_session() -> psycopg.Connection[Any]:
    """The lock is a transaction's, since behind a pooler nothing else stays on one session."""
    with contextlib.ExitStack() as on_failure:
        session = on_failure.enter_context(contextlib.closing(slots.connect()))
        # PostgreSQL takes a moment to miss a killed process, and by default hours to miss a dead machine.
        session.execute(f"""
            BEGIN;
            SET LOCAL lock_timeout = '1s';
            SET LOCAL tcp_keepalives_idle = 5;
            SET LOCAL tcp_keepalives_interval = 1;
            SELECT pg_advisory_xact_lock({LOCK_KEY})
        """)
        on_failure.pop_all()
    return session


def _keep_locked(session: psycopg.Connection[Any]) -> None:
    """A restart of the database drops the lock, so it is taken again."""
    while True:
        time.sleep(CHECK_SECONDS)
        with trouble.watch("Keeping other `serve` processes off the database"):
            try:
                session.execute("SELECT 1")
            except psycopg.Error:
                session.close()
                session = _locked_session()
