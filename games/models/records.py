"""Running totals over finished games, which `games.records.rows` keeps, and links to their replays."""

import secrets
from datetime import datetime, timedelta
from typing import Literal, TypeAlias

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine import Mode
from games.models.game import Game, choices_of
from games.table.events import Level
from games.table.outcomes import Outcome

Opponents: TypeAlias = Literal["people", "bots"]

MEETINGS_HALF_LIFE = timedelta(days=7)


class Result(models.Model):
    """How a game was counted, which no later rule or rebuild changes. `id` is the order of counting."""

    game = models.OneToOneField(Game, models.CASCADE)
    seats = models.JSONField(default=dict, help_text="Each person's outcome and new rating, by seat.")

    def __str__(self) -> str:
        return f"result {self.pk}"


class Stats(models.Model):
    """A player's totals. A blank mode or kind of opponent means any, since streaks do not add up."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    mode = models.CharField(max_length=11, choices=choices_of(Mode), blank=True)
    opponents = models.CharField(max_length=6, choices=choices_of(Opponents), blank=True)

    games_played = models.PositiveIntegerField(default=0)
    games_won = models.PositiveIntegerField(default=0)
    games_drawn = models.PositiveIntegerField(default=0)
    games_quit = models.PositiveIntegerField(default=0)
    streak = models.IntegerField(default=0, help_text="Wins in a row, or below zero losses in a row.")
    best_streak = models.PositiveIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    points = models.BigIntegerField(default=0)
    bids_made = models.PositiveIntegerField(default=0)
    bids_set = models.PositiveIntegerField(default=0)
    tricks_over = models.PositiveIntegerField(default=0, help_text="Above their own bids.")
    tricks_under = models.PositiveIntegerField(default=0)
    nils_tried = models.PositiveIntegerField(default=0)
    nils_made = models.PositiveIntegerField(default=0)
    blind_nils_tried = models.PositiveIntegerField(default=0)
    blind_nils_made = models.PositiveIntegerField(default=0)
    blind_bids_tried = models.PositiveIntegerField(db_default=0, default=0)
    blind_bids_made = models.PositiveIntegerField(db_default=0, default=0)
    partner_nils = models.PositiveIntegerField(default=0)
    nils_covered = models.PositiveIntegerField(default=0)
    bags = models.PositiveIntegerField(default=0)
    bag_penalties = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "stats"
        constraints = [models.UniqueConstraint(fields=["player", "mode", "opponents"], name="stats_once")]

    def __str__(self) -> str:
        return f"{self.games_won} wins in {self.games_played} games"


class Partnership(models.Model):
    """A player's record with a person, a level of bot or, with neither, all who have since been deleted."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    partner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    bot = models.CharField(max_length=20, choices=choices_of(Level), blank=True)
    games_played = models.PositiveIntegerField(default=0)
    games_won = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "partner"], name="partner_once"),
            models.UniqueConstraint(fields=["player", "bot"], condition=~Q(bot=""), name="bot_partner_once"),
            models.UniqueConstraint(
                fields=["player"], condition=Q(partner=None, bot=""), name="former_partners_once"
            ),
        ]
        indexes = [models.Index(fields=["player", "-games_played", "id"], name="partners_most_played")]

    def __str__(self) -> str:
        return f"{self.games_won} wins in {self.games_played} games"


class Meetings(models.Model):
    """How much a player's rated games against one opponent had counted for `at` the latest. It fades."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    mode = models.CharField(max_length=11, choices=choices_of(Mode))
    weight = models.FloatField(default=0)
    at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "meetings"
        constraints = [models.UniqueConstraint(fields=["player", "opponent", "mode"], name="meetings_once")]

    def __str__(self) -> str:
        return f"{self.weight:.1f} games of {self.mode}"

    def faded(self, now: datetime) -> float:
        return float(self.weight * 0.5 ** max((now - self.at) / MEETINGS_HALF_LIFE, 0))


class Rated(models.Model):
    """Where a player stood in a mode after some number of rated games."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    mode = models.CharField(max_length=11, choices=choices_of(Mode))
    games = models.PositiveIntegerField()
    mu = models.FloatField()
    sigma = models.FloatField()
    rating = models.IntegerField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.rating} at {self.mode}"


class Rating(Rated):
    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "mode"], name="rating_once")]
        indexes = [models.Index(fields=["mode", "-rating", "player"], name="leaderboard")]


class RatingChange(Rated):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rating_changes")
    at = models.DateTimeField()
    outcome = models.CharField(max_length=4, choices=choices_of(Outcome))
    change = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "mode", "games"], name="rating_change_once")]


def new_share_token() -> str:
    return secrets.token_hex(16)


class Share(models.Model):
    """A player's link to a game's replay. Deleting the row revokes it."""

    token = models.CharField(primary_key=True, max_length=32, default=new_share_token, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="shares", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="share_once")]

    def __str__(self) -> str:
        return f"link made on {self.created_at:%Y-%m-%d}"
