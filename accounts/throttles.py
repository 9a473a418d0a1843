"""Rate limits. `SPADES_RATE_LIMITS=off` lifts them all."""

import ipaddress
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.utils.crypto import salted_hmac
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

# The ORM cannot increment in an upsert, and only an upsert counts racing attempts exactly.
_COUNT = """
    INSERT INTO accounts_tally (key, count, expires) VALUES (%s, 1, %s)
    ON CONFLICT (key) DO UPDATE SET count = accounts_tally.count + 1 RETURNING count
"""


@dataclass(frozen=True)
class Limit:
    """At most `most` in each window of `seconds`, counted in the database and so across processes."""

    name: str
    most: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one attempt, and raise `Throttled` if it is one too many. A rollback uncounts it."""
        if not settings.RATE_LIMITS:
            return
        now = time.time()
        expires = (int(now) // self.seconds + 1) * self.seconds
        if self._count(f"{self.name}:{expires}:{who}", expires) > self.most:
            raise Throttled(expires - now, "That is too many for now.")

    def _count(self, key: str, expires: int) -> int:
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, [salted_hmac("tally", key, algorithm="sha256").hexdigest(), expires])
            return int(cursor.fetchone()[0])


class ProcessLimit(Limit):
    """Counted by each process in its own memory: cheap enough for every request."""

    def _count(self, key: str, expires: int) -> int:
        cache.add(key, 0, self.seconds + 1)
        return cache.incr(key)


REQUESTS = ProcessLimit("requests", 3000, 60)


def address_of(request: Request) -> str:
    """Where a request came from. One subscriber has a whole IPv6 /64, so that is one address."""
    claimed = BaseThrottle().get_ident(request) or ""
    try:
        address = ipaddress.ip_address(claimed)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return claimed


class RequestThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        REQUESTS.spend(request.user.pk or address_of(request))
        return True
