"""Choosing one process for a job. A lock would need a session, which a pooler does not keep."""

import contextlib
import math
import time
import uuid
from collections.abc import Iterator
from datetime import timedelta

from django.db import Error
from django.db.models import Q

from spades_api.core import clock
from spades_api.core.models import Duty

TERM = timedelta(seconds=3)
"""How long the job of a process that has died or frozen goes undone."""
RENEW_SECONDS = 1


class Lease:
    def __init__(self, name: str) -> None:
        self._name, self._holder = name, uuid.uuid4()
        self._renewed_at = -math.inf

    def is_ours(self) -> bool:
        """It takes the lease if that is free, or was taken before the clock was set back."""
        if (asked_at := time.monotonic()) - self._renewed_at < RENEW_SECONDS:
            return True
        now = clock.now()
        ours = {"holder": self._holder, "until": now + TERM}
        free = Q(holder=self._holder) | ~Q(until__range=(now, now + 2 * TERM))
        held = (
            Duty.objects.filter(free, name=self._name).update(**ours)
            or (Duty.objects.get_or_create(ours, name=self._name)[1])
        )
        self._renewed_at = asked_at if held else -math.inf
        return bool(held)

    def give_up(self) -> None:
        if self._renewed_at > -math.inf:
            self._renewed_at = -math.inf
            with contextlib.suppress(Error):  # it runs out by itself
                Duty.objects.filter(name=self._name, holder=self._holder).delete()

    @contextlib.contextmanager
    def given_up_on_failure(self) -> Iterator[None]:
        """Another process may do better."""
        try:
            yield
        except Exception:
            self.give_up()
            raise
