"""The log, which is the truth about a game. `games.storage.log` reads and writes it."""

from typing import Any, NoReturn

from django.db import models
from django.db.models.fields.json import KeyTransform

from games.models.game import Game


def _refuse(*args: Any, **kwargs: Any) -> NoReturn:
    raise TypeError("The log is append-only, and is appended to by games.storage alone.")


class AppendOnly(models.QuerySet[Any]):
    update = delete = _refuse


class Event(models.Model):
    """An entry of a running game, or one that `PackedLog` leaves out: chat, and what came later."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="events", db_index=False)
    sequence = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField()
    at = models.DateTimeField()
    type = models.CharField(max_length=24)
    data = models.JSONField(help_text="Hands and the secret are in here. Fields at their default are not.")

    objects = AppendOnly.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "sequence"], name="event_once")]
        indexes = [
            models.Index(
                KeyTransform("player", "data"), condition=models.Q(type="chat_posted"), name="chat_by"
            )
        ]

    def __str__(self) -> str:
        return f"{self.sequence}: {self.type}"

    save = delete = _refuse


class PackedLog(models.Model):
    game = models.OneToOneField(Game, models.PROTECT, primary_key=True, related_name="+")
    last_sequence = models.PositiveIntegerField()
    rows = models.BinaryField(help_text="As `games.storage.packing` writes them.")

    objects = AppendOnly.as_manager()

    def __str__(self) -> str:
        return f"events to {self.last_sequence}"

    delete = _refuse
