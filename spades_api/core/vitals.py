"""Whether this process's database could store a move now. Servers and workers ask every second."""

import math
import time
from collections.abc import Callable
from typing import Any

from django.db import Error, OperationalError, connection
from django.db.backends.signals import connection_created
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import receiver

from spades_api.core import clock, trouble

SUBJECT = "Storing moves"
HANG_SECONDS = 10
REFUSAL_SECONDS = 5
"""How long a refused write counts for. It is long enough to be an outage, so its player loses no time."""
REFUSALS = ("25006", "53100", "58030", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
"""Read-only, disk full and I/O error, in PostgreSQL's words and SQLite's."""

_migrated = False
_refusal = (-math.inf, "")


def check(write: Callable[[], object]) -> None:
    """Measure the clock and `write`, or raise the reason why a move could not be stored."""
    global _migrated
    try:
        clock.measure()
        if not _migrated and (fault := migration_fault()):
            raise OperationalError(fault)
        _migrated = True
        refused_at, why = _refusal
        if time.monotonic() - refused_at < REFUSAL_SECONDS:
            raise OperationalError(why)
        write()
    except Error:
        _migrated = False  # it may be another database that answers next, such as an old backup
        raise
    trouble.clear(trouble.DATABASE)


def migration_fault() -> str | None:
    executor = MigrationExecutor(connection)
    if plan := executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return f"The database lacks the migration {plan[0][0]}. Run `spades migrate`, or check DATABASE_URL."
    return None


@receiver(connection_created)
def _watch_statements(connection: Any, **kwargs: Any) -> None:
    if _note_refusal not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _note_refusal)


def _note_refusal(execute: Callable[..., Any], *statement: Any) -> Any:
    """On a full disk a row can often be rewritten though none can be added, so a probe proves too little."""
    global _refusal
    try:
        return execute(*statement)
    except Error as error:
        code = getattr(error.__cause__, "sqlstate", None) or getattr(error.__cause__, "sqlite_errorname", "")
        if str(code).startswith(REFUSALS):
            _refusal = (time.monotonic(), str(error))
        raise
