"""Suspending, reinstating and deleting players."""

from django.db import transaction

from accounts import signals
from accounts.models import Player


@transaction.atomic
def suspend(player: Player) -> None:
    """Shut a player out. Their tokens are kept, since a guest who is reinstated has no other way in."""
    player.is_active = False
    if Player.objects.filter(pk=player.pk, is_active=True).update(is_active=False):
        signals.suspended.send(Player, player=player)
        signals.access_changed.send(Player, player_id=player.pk)


def reinstate(player: Player) -> None:
    player.is_active = True
    Player.objects.filter(pk=player.pk).update(is_active=True)


@transaction.atomic
def delete(player: Player) -> None:
    """Erase an account. The games that it played stay, with nobody's name on its seats."""
    # Taking a seat takes this lock too, so none is taken between the withdrawal and the deletion.
    if locked := Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first():
        signals.deleting.send(Player, player=locked)
        signals.access_changed.send(Player, player_id=locked.pk)
        locked.delete()
