import pytest

from accounts import throttles
from tests.accounts.support import registered


@pytest.fixture
def ada(db):
    return registered("ada")


@pytest.fixture
def one_window(monkeypatch):
    """Keep a limit's window from ending in the middle of a test."""
    monkeypatch.setattr(throttles.Limit, "_window", lambda self, who: (f"{self.name}:{who}", 2**32))
