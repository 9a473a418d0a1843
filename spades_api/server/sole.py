"""One `serve` to a database: its workers hear only of the moves made in their own process."""

import contextlib
import fcntl
import sys
from collections.abc import Iterator
from pathlib import Path

import psycopg
from django.db import connection

from spades_api.server import slots

LOCK_KEY = int.from_bytes(b"spades")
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
    """It is a transaction's, since behind a pooler nothing else stays on one session."""
    with contextlib.closing(slots.connect()) as session:
        try:
            # PostgreSQL takes a moment to miss a killed process, and by default hours to miss a dead machine.
            session.execute(f"""
                BEGIN;
                SET LOCAL lock_timeout = '1s';
                SET LOCAL tcp_keepalives_idle = 5;
                SET LOCAL tcp_keepalives_interval = 1;
                SET LOCAL idle_in_transaction_session_timeout = 0;
                SELECT pg_advisory_xact_lock({LOCK_KEY})
            """)
        except psycopg.errors.LockNotAvailable:
            sys.exit(TAKEN)
        yield
