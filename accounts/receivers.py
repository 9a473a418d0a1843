from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import Player
from accounts.services import passwords


@receiver(post_save, sender=Player)
def revoke_after_set_password(instance: Player, created: bool, **kwargs: Any) -> None:
    """The admin's password page and `changepassword` go around our services.

    Django keeps `_password` from `set_password` until the save ends, but not when it only upgrades a hash.
    """
    if not created and getattr(instance, "_password", None) is not None:
        passwords.revoke_access(instance)
