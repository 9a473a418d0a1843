"""What a `celery worker` process does besides its tasks: its chores, and knowing whether it is well."""

import math
import time
from typing import Any

from celery import bootsteps
from celery.signals import task_failure, task_success
from celery.worker.control import inspect_command

from games.models import Uptime
from spades_api.celery import app
from spades_api.core import trouble, vitals
from spades_api.core.chores import EVERY_QUEUE, every
from spades_api.server import chores

FAULT_SECONDS = 10
"""How long a task that the database failed counts against the worker's health."""

_fault = (-math.inf, "")


@every(1, queue=EVERY_QUEUE, limit=vitals.HANG_SECONDS, thread="clocks")
def check_database() -> None:
    """The write matches no row, and is refused all the same by a database that is read-only."""
    vitals.check(lambda: Uptime.objects.filter(pk=0).delete())


class Chores(bootsteps.StartStopStep):
    def create(self, parent: Any) -> Any:
        """Celery starts and stops what this returns, with the worker."""
        parent.chores = chores.Runner(chores.of(parent.app.amqp.queues.consume_from))
        return parent.chores


app.steps["worker"].add(Chores)


@task_failure.connect
def report_failure(sender: Any, exception: Exception, **kwargs: Any) -> None:
    """In place of Celery's traceback each time, since a task that fails is sent again every few seconds."""
    global _fault
    trouble.report(f"The task {sender.name}", exception)
    if isinstance(exception, trouble.OUTSIDE_FAULTS):
        _fault = (time.monotonic(), f"The task {sender.name} is failing: {exception}")


@task_success.connect
def report_recovery(sender: Any, **kwargs: Any) -> None:
    trouble.clear(f"The task {sender.name}")


@inspect_command()
def failures(state: Any) -> list[str]:
    """Why this worker cannot do its job, for `spades worker_health`."""
    failed_at, why = _fault
    lately = [why] if time.monotonic() - failed_at < FAULT_SECONDS else []
    return [*state.consumer.controller.chores.failures(), *lately]
