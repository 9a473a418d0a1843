from accounts.authentication import InvalidToken
from accounts.models import Player


def locked(player: Player) -> Player:
    """A fresh copy of a player, locked to the end of the transaction.

    Hashing a password is too slow to do under a lock. So this refuses if the password has changed since
    `player` was read, and whatever was proved with the old one is void.
    """
    same = Player.objects.filter(pk=player.pk, password=player.password, is_active=True)
    if fresh := same.select_for_update(no_key=True).first():
        return fresh
    raise InvalidToken
