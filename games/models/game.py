"""What must be queried about a game. Every row follows from the log: see `storage.projections`."""

from datetime import timedelta
from typing import Any, Self, get_args

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.engine import Mode, Rules
from games.table.events import Level, Origin
from games.table.state import Status
from spades_api.core import clock

STUCK_AFTER = timedelta(seconds=10)
MAX_NAME_LENGTH = 40
_DEFAULT_RULES = Rules().options


def choices_of(literal: Any) -> list[tuple[str, str]]:
    return [(word, word.replace("_", " ")) for word in get_args(literal)]


def rules_column(rules: Rules) -> dict[str, Any]:
    """Only the options that differ from their defaults. Older rows have others too."""
    return {name: value for name, value in rules.options.items() if value != _DEFAULT_RULES[name]}


def with_default_rules(column: dict[str, Any]) -> dict[str, Any]:
    return _DEFAULT_RULES | column


class GameQuerySet(models.QuerySet["Game"]):
    def stuck(self) -> Self:
        """Games in which a bot or a clock should have moved a while ago."""
        return self.filter(status="active", due_at__lt=clock.now() - STUCK_AFTER)

    def with_rules(self, options: dict[str, Any]) -> Self:
        games = self
        for name, value in options.items():
            has_it = Q(**{f"rules__{name}": value})
            games = games.filter(
                has_it | ~Q(rules__has_key=name) if value == _DEFAULT_RULES[name] else has_it
            )
        return games


class Game(models.Model):
    id = models.UUIDField(primary_key=True)
    mode = models.CharField(max_length=11, choices=choices_of(Mode))
    rules = models.JSONField()
    origin = models.CharField(max_length=11, choices=choices_of(Origin))
    public = models.BooleanField()
    rated = models.BooleanField()
    drop_in = models.BooleanField(db_default=False, default=False)
    invite_code = models.CharField(max_length=10)
    rematch_of = models.UUIDField(null=True, blank=True)
    club = models.UUIDField(null=True, blank=True)
    status = models.CharField(max_length=9, choices=choices_of(Status))
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)

    version = models.PositiveIntegerField()
    snapshot = models.BinaryField(help_text="The table after `version`. It holds every hand and the secret.")
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, help_text="When a bot or a clock must act.")
    nudged_at = models.DateTimeField(null=True, blank=True, help_text="When the sweep last took it up.")
    packing_due = models.BooleanField(db_default=True, default=True, help_text="Once it is over.")

    # These two are not in the log, so that a name can be erased.
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, db_default="", default="")
    named_by = models.UUIDField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        permissions = [("view_live_hands", "Can see the hands of a running game")]
        constraints = [models.UniqueConstraint(fields=["invite_code"], name="game_invite_code")]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="game_due"),
            models.Index(
                fields=["-ended_at"],
                condition=Q(packing_due=True, ended_at__isnull=False),
                name="game_to_pack",
            ),
            models.Index(fields=["-created_at"], name="game_newest"),
            models.Index(fields=["status", "-created_at"], name="game_by_status"),
            models.Index(fields=["mode", "-created_at"], name="game_by_mode"),
            models.Index(
                fields=["-created_at"], condition=Q(drop_in=True, status="active"), name="game_to_drop_in"
            ),
            models.Index(fields=["rematch_of"], condition=Q(rematch_of__isnull=False), name="game_rematches"),
            models.Index(fields=["named_by"], condition=Q(named_by__isnull=False), name="game_named_by"),
            models.Index(
                fields=["club", "status", "-created_at"], condition=Q(club__isnull=False), name="game_of_club"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.mode} game {str(self.id)[:8]}"


class Seat(models.Model):
    """The game's status, mode and date are repeated so that one index serves a player's history."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False
    )
    invited = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="invitations"
    )
    bot = models.CharField(max_length=20, choices=choices_of(Level), blank=True)
    status = models.CharField(max_length=9, choices=choices_of(Status))
    mode = models.CharField(max_length=11, choices=choices_of(Mode))
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="seat_once")]
        indexes = [
            models.Index(fields=["player", "-created_at"], name="seat_history"),
            models.Index(fields=["player", "status", "-created_at"], name="seat_history_by_status"),
            models.Index(fields=["player", "mode", "-created_at"], name="seat_history_by_mode"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number}"


class Round(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    first_sequence = models.PositiveIntegerField(help_text="Where its deal stands in the log.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="round_once")]

    def __str__(self) -> str:
        return f"round {self.number}"


class Bid(Round):
    """The admin's list of bids goes round by round, and reads them from the log."""

    class Meta:
        proxy = True


class Trick(Round):
    """And so does its list of tricks."""

    class Meta:
        proxy = True
