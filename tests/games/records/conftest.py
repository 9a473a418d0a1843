import pytest

from tests.games.records.cast import member


@pytest.fixture
def ann(db):
    return member("ann")


@pytest.fixture
def bob(db):
    return member("bob")
