import contextlib

import pytest
from django.conf import settings
from django.core.cache import cache
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.support.client import Client, guest
from tests.support.servers import Installation, scratch_database

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_request_counts():
    cache.clear()


@pytest.fixture
def anonymous(db):
    return Client()


@pytest.fixture
def owner(db):
    """The cast: `owner` creates the game, `friend` sits at it, and `outsider` has no seat. All are guests."""
    return guest()


@pytest.fixture
def friend(db):
    return guest()


@pytest.fixture
def outsider(db):
    return guest()


@contextlib.contextmanager
def _installation(folder, **env):
    with contextlib.ExitStack() as stack:
        if settings.DATABASE_URL:
            env["DATABASE_URL"] = stack.enter_context(scratch_database(settings.DATABASE_URL))
        yield stack.enter_context(Installation(folder, **env))


@pytest.fixture
def installation(tmp_path):
    """An empty installation on the database under test, with nothing started."""
    with _installation(tmp_path) as installation:
        yield installation


@pytest.fixture(scope="session")
def shared_installation(tmp_path_factory):
    with _installation(tmp_path_factory.mktemp("server"), SPADES_RATE_LIMITS="off") as installation:
        yield installation


@pytest.fixture(scope="session")
def server(shared_installation):
    """`manage.py serve`, with its real worker, shared by every test that does it no harm."""
    return shared_installation.serve()
