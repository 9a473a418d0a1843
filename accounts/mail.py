"""The emails that players are sent.

Workers call these. A request only queues a task, and so takes as long, and answers the same, whether or not
the address is known and the mail server is up.
"""

import contextlib
import logging
from collections.abc import Iterator, Sequence
from uuid import UUID

from django.conf import settings
from django.core.mail import EmailMessage, send_mail
from django.core.mail.backends.base import BaseEmailBackend
from django.template.loader import render_to_string

from accounts import codes
from accounts.models import Code, Player
from accounts.throttles import RefundableLimit

# These keep a mailbox from being flooded. They lock nobody out: a code outlives the hour that it counts in.
VERIFICATIONS = RefundableLimit("verifications of an address", 10, 3600)
RESETS = RefundableLimit("resets of an address", 5, 3600)
MAX_ACCOUNTS_IN_A_RESET = 5

logger = logging.getLogger(__name__)


def send_verification(player_id: UUID) -> None:
    player = Player.objects.filter(pk=player_id, email_verified=False).exclude(email="").first()
    if player is None:
        return
    with _within(VERIFICATIONS, player.email):
        if owner := Player.objects.filter(email=player.email, email_verified=True).first():
            _send(player.email, "You already have a Spades account", "taken", owner=owner)
        else:
            code = codes.issue(player, Code.Purpose.VERIFY)
            _send(player.email, "Verify your email for Spades", "verify", player=player, code=code)


def send_reset(email: str) -> None:
    """Send a code for the account that has verified this address or, if none has, for those that gave it."""
    claims = Player.objects.filter(email=email).order_by("created_at")
    if claims.filter(email_verified=True).exists():
        claims = claims.filter(email_verified=True)
    if players := list(claims.filter(is_active=True)[:MAX_ACCOUNTS_IN_A_RESET]):
        with _within(RESETS, players[0].email):
            resets = [(player, codes.issue(player, Code.Purpose.RESET)) for player in players]
            _send(players[0].email, "Reset your Spades password", "reset", resets=resets)


@contextlib.contextmanager
def _within(limit: RefundableLimit, email: str) -> Iterator[None]:
    """Raise `Throttled` if a mailbox has had enough. A message that could not be sent does not count."""
    limit.spend(email)
    try:
        yield
    except OSError:
        limit.refund(email)
        raise


def _send(to: str, subject: str, template: str, **context: object) -> None:
    body = render_to_string(f"accounts/mail/{template}.txt", context | {"site": settings.PUBLIC_URL})
    send_mail(subject, body, None, [to])


class UnconfiguredBackend(BaseEmailBackend):
    """Production without EMAIL_URL. It says that a message was dropped, and nothing of what was in it."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            logger.error("EMAIL_URL is not set, so the email %r was not sent.", message.subject)
        return 0
