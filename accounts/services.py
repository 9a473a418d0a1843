"""Everything that changes an account."""

import secrets

from django.db import transaction
from knox.models import AuthToken

from accounts.models import Player


def issue_token(player: Player) -> str:
    _, token = AuthToken.objects.create(player)
    return str(token)


@transaction.atomic
def create_guest() -> tuple[Player, str]:
    player = Player(name=f"Guest {secrets.randbelow(10_000):04}")
    player.set_unusable_password()
    player.save()
    return player, issue_token(player)
