"""Django in this process, on scratch databases that take turns. Import it before any model."""

import contextlib
import os
from urllib.parse import urlsplit

import django
from django.db import connections

from tests.support.installations import own_postgres
from tests.support.servers import scratch_database

os.environ |= {
    "DJANGO_SETTINGS_MODULE": "tests.settings",
    "DATABASE_URL": "postgres://spades@127.0.0.1/unused",  # `connect` says which
    "SPADES_RATE_LIMITS": "off",
    "SPADES_FIREBASE_CREDENTIALS": "",  # the devices are made up
}
django.setup()

_FOR_FILLING = "shared_buffers = '1GB'", "max_wal_size = '8GB'", "fsync = off", "full_page_writes = off"


@contextlib.contextmanager
def databases(count):
    """Connections to migrated, empty databases, on a PostgreSQL of their own."""
    with own_postgres() as postgres, contextlib.ExitStack() as stack:
        postgres.execute(*(f"ALTER SYSTEM SET {each}" for each in _FOR_FILLING), "CHECKPOINT")
        postgres.kill()
        postgres.start()
        urls = [stack.enter_context(scratch_database(postgres.url, "postgres")) for _ in range(count)]
        yield [connect(url) for url in urls]


def connect(url):
    database, address = connections["default"].copy(), urlsplit(url)
    database.settings_dict |= {"PORT": address.port, "NAME": address.path.lstrip("/")}
    return database


def use(database):
    connections["default"] = database
