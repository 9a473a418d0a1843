import uuid

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest or a registered player. Staff are players too."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(max_length=30, unique=True, null=True, blank=True)
    name = models.CharField("display name", max_length=30)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(default=True)
    is_bot = models.BooleanField(default=False, help_text="A program that plays through the API.")
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True, help_text="A suspended player is not active.")
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    objects = BaseUserManager["Player"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name


class Tally(models.Model):
    """How often something was tried in a window of time, counted across processes."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    expires = models.BigIntegerField(db_index=True, help_text="Unix time.")

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"
