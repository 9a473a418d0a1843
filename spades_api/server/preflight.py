"""Why a process must not start. Each reason is one line that names the cause and the cure."""

import sqlite3
import sys
from collections.abc import Callable, Collection
from typing import Any, TypeAlias

from celery.signals import celeryd_init, worker_ready
from django.conf import settings
from django.core import checks
from django.db import DatabaseError, connection

from games.delivery import firebase
from spades_api.celery import QUEUES
from spades_api.core import threads, vitals
from spades_api.server import slots

Check: TypeAlias = Callable[[], str | None]
"""Gives the reason, or None if all is well."""

OLDEST_SQLITE = (3, 37)


def require(*conditions: Check) -> None:
    """Exit at the first that fails."""
    for condition in conditions:
        if reason := condition():
            sys.exit(reason)


def proxy() -> str | None:
    if settings.SECURE_SSL_REDIRECT and not settings.OUTER_PROXIES:
        return (
            "SPADES_PUBLIC_URL is https and SPADES_PROXIES is 0, so every request would be redirected for "
            "ever. Set SPADES_PROXIES to the number of proxies in front, which is usually 1."
        )
    return None


def sqlite_version() -> str | None:
    if connection.vendor == "sqlite" and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        return (
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.37 or newer is needed. "
            "Use a newer Python, or set DATABASE_URL to a PostgreSQL database."
        )
    return None


def shared_servers() -> str | None:
    """What separate processes reach each other through."""
    if not settings.REDIS_URL:
        return "Set REDIS_URL, through which web processes reach workers, or run `spades serve` instead."
    if connection.vendor != "postgresql":
        return (
            "Set DATABASE_URL to a PostgreSQL database for processes to share, or run `spades serve` instead."
        )
    return None


def push() -> str | None:
    try:
        if firebase.is_on():
            firebase.credentials(settings.FIREBASE_CREDENTIALS)
    except ImportError:
        return "SPADES_FIREBASE_CREDENTIALS needs the firebase extra to be installed."
    except OSError, ValueError:
        return "SPADES_FIREBASE_CREDENTIALS must be the path of a service account's JSON key."
    return None


def known_queues(queues: Collection[str]) -> str | None:
    if unknown := [queue for queue in queues if queue not in QUEUES]:
        return f"There is no queue {unknown[0]!r}. The queues are {', '.join(QUEUES)}."
    return None


def migrated() -> str | None:
    try:
        return vitals.migration_fault()
    except DatabaseError as error:
        return slots.unusable(error)
    finally:
        connection.close()


def web_connections() -> str | None:
    return slots.available(slots.for_web())


def serve_connections() -> str | None:
    return slots.available(slots.for_serve())


def take_web_connections() -> str | None:
    return slots.take({pool: pool.size for pool in threads.POOLS})


@celeryd_init.connect
def _before_a_worker_starts(options: dict[str, Any], **kwargs: Any) -> None:
    queues = options["queues"] or QUEUES
    count = slots.for_worker(queues, options["concurrency"])
    require(lambda: known_queues(queues), shared_servers, push, lambda: slots.available(count), migrated)


@worker_ready.connect
def _before_its_first_task(sender: Any, **kwargs: Any) -> None:
    require(lambda: slots.take({sender.pool.executor: sender.pool.limit}))


@checks.register(deploy=True)
def _settings(**kwargs: Any) -> list[checks.Error]:
    return _errors(proxy(), push(), sqlite_version(), shared_servers() if settings.REDIS_URL else None)


@checks.register(checks.Tags.database, deploy=True)
def _database(**kwargs: Any) -> list[checks.Error]:
    """Its tag has it run only under `--database default`."""
    return _errors(web_connections() or migrated())


def _errors(*reasons: str | None) -> list[checks.Error]:
    return [checks.Error(reason, id="spades.E001") for reason in reasons if reason]
