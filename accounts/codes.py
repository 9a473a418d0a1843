"""Single-use codes that prove that someone reads a mailbox."""

import hashlib
import re
from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import get_random_string
from rest_framework.exceptions import APIException

from accounts import names
from accounts.models import Code, Player

LIFE = {Code.Purpose.VERIFY: timedelta(days=3), Code.Purpose.RESET: timedelta(hours=1)}

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # no I, O, 0 or 1


class InvalidCode(APIException):
    status_code = 400
    default_detail = "This code is wrong, used or out of date. Ask for a new one."
    default_code = "invalid_code"


def issue(player: Player, purpose: Code.Purpose) -> str:
    """A new code of 100 random bits. Earlier ones stay good, or a stranger could cancel them by asking."""
    code = "-".join(get_random_string(5, _ALPHABET) for _ in range(4))
    Code.objects.create(
        digest=_digest(code),
        player=player,
        purpose=purpose,
        email=player.email,
        expires_at=timezone.now() + LIFE[purpose],
    )
    return code


def holder(code: str, purpose: Code.Purpose) -> Player:
    """The player whom a good code was sent to. It may be typed in any case, with any spaces or hyphens."""
    good = Code.objects.filter(
        purpose=purpose, expires_at__gt=timezone.now(), email=F("player__email"), player__is_active=True
    )
    if found := good.filter(digest=_digest(code)).select_related("player").first():
        return found.player
    raise InvalidCode


def redeem(code: str, purpose: Code.Purpose) -> Player:
    """Use up a code, inside a transaction, and give its holder, locked. Of racing uses, one succeeds."""
    Player.objects.select_for_update(no_key=True).filter(pk=holder(code, purpose).pk).first()
    player = holder(code, purpose)  # again, now that nothing can change it
    player.codes.filter(purpose=purpose).delete()
    return player


def _digest(code: str) -> str:
    return hashlib.sha256(re.sub(r"[\W_]", "", names.fold(code)).encode()).hexdigest()
