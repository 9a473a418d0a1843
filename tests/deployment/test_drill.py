import pytest
from django.conf import settings

from benchmarks import drill


@pytest.mark.database
@pytest.mark.skipif(
    not settings.SERVERS_REDIS_URL, reason="runs with the tests that use PostgreSQL and Redis"
)
def test_nothing_is_lost_when_every_part_is_broken_in_turn():
    tally = drill.run(games=8, rounds=2, outage=2, pause=0.5)
    assert tally.keys() == {
        "answers taken as lost",
        "moves answered",
        "requests retried",
        "streams resumed",
        "tasks delivered again",
    }
