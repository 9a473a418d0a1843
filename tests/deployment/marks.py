import pytest
from django.conf import settings

on_separate_processes = [
    pytest.mark.database,
    pytest.mark.skipif(
        not settings.SERVERS_REDIS_URL, reason="runs with the tests that use PostgreSQL and Redis"
    ),
]
