"""Becoming a guest, and becoming a registered player."""

import re
import secrets

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts import names
from accounts.api.inputs import Conflict
from accounts.models import Player
from accounts.services import emails, passwords
from accounts.services.tokens import issue_token

_GIVEN_NAME = re.compile(r"Guest \d{4}")


@transaction.atomic
def create_guest(*, name: str = "", is_bot: bool = False) -> tuple[Player, str]:
    player = Player(name=name or f"Guest {secrets.randbelow(10_000):04}", is_bot=is_bot)
    player.set_unusable_password()
    player.save()
    return player, issue_token(player)


def register(
    *,
    username: str,
    password: str,
    email: str = "",
    name: str = "",
    is_bot: bool = False,
    guest: Player | None = None,
) -> tuple[Player, str]:
    """Make an account. A guest's own row becomes it, so their games, stats and token all carry on."""
    hashed = passwords.hash_new(password, Player(username=username, email=email))
    try:
        with transaction.atomic():
            player = _upgradable(guest) if guest else Player()
            chosen = "" if _GIVEN_NAME.fullmatch(player.name) else player.name
            player.name = name or chosen or names.tidy(username)
            player.username, player.password, player.email = username, hashed, email
            player.is_guest, player.is_bot, player.last_login = False, player.is_bot or is_bot, timezone.now()
            player.save()
            emails.ask_to_verify(player)
            return player, issue_token(player)
    except IntegrityError:
        raise Conflict("That username is taken.", "username_taken") from None


def _upgradable(guest: Player) -> Player:
    if player := Player.objects.select_for_update().filter(pk=guest.pk, is_guest=True).first():
        return player
    raise Conflict("You are already registered. Log out to make another account.", "already_registered")
