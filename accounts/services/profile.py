"""What a player can change about themselves without a password."""

from django.db import transaction

from accounts.api.inputs import Conflict
from accounts.models import Player
from accounts.services.locking import locked


@transaction.atomic
def edit(*, player: Player, name: str | None = None, is_bot: bool | None = None) -> Player:
    player = locked(player)
    if player.is_bot and is_bot is False:
        raise Conflict("An account that is marked as a bot stays one.", "bot_mark_is_permanent")
    player.name, player.is_bot = name or player.name, is_bot or player.is_bot
    player.save(update_fields=["name", "is_bot"])
    return player
