from django.db import models

from games.models import Game


class Advice(models.Model):
    """A seat's latest hint, or its review. It is a cache: any row can be worked out again."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=6, choices=[("hint", "hint"), ("review", "review")])
    version = models.PositiveIntegerField(help_text="The version of the game that it is about.")
    asked_at = models.DateTimeField()
    result = models.JSONField(null=True, blank=True, help_text="Null until a worker has answered.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seat", "kind"], name="advice_once")]

    def __str__(self) -> str:
        return f"{self.kind} for seat {self.seat}"
