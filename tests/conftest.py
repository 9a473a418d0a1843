import gc

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from threadpoolctl import threadpool_limits

from tests.support.client import Client, guest
from tests.support.installations import QUICK_PASSWORDS, fresh_installation
from tests.support.needs import need

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


def pytest_itemcollected(item):
    """`-m database` picks the tests that are worth running again on another database."""
    uses = {"db", "transactional_db", "installation", "shared_installation"}.intersection(item.fixturenames)
    if uses or item.get_closest_marker("django_db"):
        item.add_marker("database")


def pytest_collection_finish():
    gc.freeze()  # all that is imported lasts the whole run
    threadpool_limits(1)  # numpy's threads would spin, and starve the other tests


@pytest.hookimpl(tryfirst=True)  # before any fixture is built
def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        need(*mark.args)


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


@pytest.fixture
def installation(tmp_path):
    """A new installation on the database under test, with nothing started."""
    with fresh_installation(tmp_path) as installation:
        yield installation


@pytest.fixture(scope="session")
def shared_installation(tmp_path_factory):
    with fresh_installation(
        tmp_path_factory.mktemp("server"), SPADES_RATE_LIMITS="off", **QUICK_PASSWORDS
    ) as installation:
        yield installation


@pytest.fixture(scope="session")
def server(shared_installation):
    """`spades serve`, with its real worker, shared by every test that does it no harm."""
    return shared_installation.serve()
