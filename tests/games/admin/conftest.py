import pytest

from tests.games.admin.staff import Staff
from tests.support.browser import chromium, new_page, page  # noqa: F401


@pytest.fixture
def root(db):
    return Staff(superuser=True)
