"""Giving an email address, and proving it."""

from django.db import IntegrityError, transaction

from accounts import codes, names, tasks
from accounts.api.inputs import Conflict
from accounts.models import Code, Player
from accounts.services import passwords
from accounts.services.locking import locked


def change(*, player: Player, email: str, password: str) -> Player:
    """Set or, with an empty `email`, remove the address. It is never refused for being someone else's."""
    passwords.confirm(player, password)
    with transaction.atomic():
        player = locked(player)
        if names.fold(email) != player.email:
            player.email, player.email_verified = email, False
            player.save(update_fields=["email", "email_verified"])
            player.codes.all().delete()
        ask_to_verify(player)
    return player


def ask_to_verify(player: Player) -> None:
    """Have a code sent to the player's address, if they have one that is unverified."""
    if player.email and not player.email_verified:
        transaction.on_commit(lambda: tasks.send_verification.delay(player.pk), robust=True)


def verify(code: str) -> None:
    try:
        with transaction.atomic():
            player = codes.redeem(code, Code.Purpose.VERIFY)
            player.email_verified = True
            player.save(update_fields=["email_verified"])
    except IntegrityError:
        # Only someone who reads that mailbox can get this far.
        raise Conflict("Another account has verified this address.", "email_taken") from None
