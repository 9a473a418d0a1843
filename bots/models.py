from django.conf import settings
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


class ReviewedGame(models.Model):
    """What the first review of a game found in a player's play. Unlike the review, it is kept."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField()
    decisions = models.PositiveIntegerField()
    accuracy = models.FloatField()
    kinds = models.JSONField(help_text="By kind of mistake: its times, their loss, and the worst's sequence.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="reviewed_once")]
        indexes = [models.Index(fields=["player", "-ended_at"], name="reviewed_newest")]

    def __str__(self) -> str:
        return f"{self.accuracy:.0f}% in {self.decisions} decisions"
