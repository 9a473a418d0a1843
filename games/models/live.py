"""What is true only for now, and so is not in the log."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.engine import Mode
from games.models.game import Game, choices_of


class Ticket(models.Model):
    """A player's place in the quick-match queue. It stays, pointing at the game, once they are seated."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mode = models.CharField(max_length=11, choices=choices_of(Mode))
    partner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    rating = models.FloatField()
    queued_at = models.DateTimeField()
    bots_offered = models.BooleanField(default=False)
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["mode", "queued_at"], condition=Q(game=None), name="ticket_waiting")]

    def __str__(self) -> str:
        return f"{self.mode} ticket"


class Presence(models.Model):
    """Until when a seat counts as connected. The process that holds its stream keeps moving this on."""

    pk = models.CompositePrimaryKey("game", "seat")
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    seat = models.PositiveSmallIntegerField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"seat {self.seat} until {self.until}"


class Uptime(models.Model):
    """One row: the latest unbroken stretch in which a web process could take moves."""

    since = models.DateTimeField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"up from {self.since} to {self.until}"
