import contextlib
from uuid import UUID

from celery import shared_task
from rest_framework.exceptions import Throttled

from accounts import mail, pruning

# Every SMTP error is an OSError. The waits double from half a minute, and so cover up to a quarter hour.
_mailer = shared_task(autoretry_for=(OSError,), retry_backoff=30, max_retries=5)


@_mailer
def send_verification(player_id: UUID) -> None:
    with contextlib.suppress(Throttled):
        mail.send_verification(player_id)


@_mailer
def send_reset(email: str) -> None:
    with contextlib.suppress(Throttled):
        mail.send_reset(email)


@shared_task
def prune() -> None:
    pruning.prune_guests()
    pruning.prune_expired()
