import pytest

from tests.browser.visitor import Visitor
from tests.support.browser import chromium, new_page  # noqa: F401


@pytest.fixture
def visit(new_page, server):  # noqa: F811
    """Makes visitors who share no storage. Breaking the page's policy or leaving its host fails the test."""
    visitors = []

    def arrive(at=server, **options):
        # With no GPU, drawing the animations would take most of the tests' time.
        visitors.append(Visitor(new_page(base_url=at.url, reduced_motion="reduce", **options), at))
        return visitors[-1]

    yield arrive
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def me(visit):
    return visit()
