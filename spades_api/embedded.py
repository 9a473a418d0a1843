"""Celery's workers and beat as threads of the web process."""

import threading

from celery.beat import Scheduler, Service
from celery.worker import WorkController

from spades_api.celery import QUEUES, app, create_app


def start_workers() -> None:
    """They die with the process: whatever they were doing is still due, and the next sweep finds it."""
    for queue, threads in QUEUES.items():
        # An app has one set of queues to consume, so each worker has its own. Django is already set up.
        worker = WorkController(
            app=create_app(fixups=[]),
            hostname=f"{queue}@embedded",
            queues=[queue],
            concurrency=threads,
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        threading.Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    threading.Thread(target=Service(app, scheduler_cls=Scheduler).start, name="beat", daemon=True).start()
