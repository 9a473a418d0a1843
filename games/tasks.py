from celery import shared_task

from games.live import presence
from games.services import overdue, quick_match


@shared_task
def sweep() -> None:
    overdue.sweep()
    quick_match.sweep()


@shared_task
def prune_presence() -> None:
    presence.prune()
