import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.records


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sequence", models.PositiveIntegerField()),
                ("format", models.PositiveSmallIntegerField()),
                ("at", models.DateTimeField()),
                ("type", models.CharField(max_length=24)),
                (
                    "data",
                    models.JSONField(
                        help_text="Hands and the secret are in here. Fields at their default are not."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Bid",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("games.event",),
        ),
        migrations.CreateModel(
            name="Trick",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("games.event",),
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                (
                    "mode",
                    models.CharField(
                        choices=[("partnership", "partnership"), ("cutthroat", "cutthroat")], max_length=11
                    ),
                ),
                ("rules", models.JSONField()),
                (
                    "origin",
                    models.CharField(
                        choices=[("table", "table"), ("quick_match", "quick match"), ("import", "import")],
                        max_length=11,
                    ),
                ),
                ("public", models.BooleanField()),
                ("rated", models.BooleanField()),
                ("invite_code", models.CharField(max_length=10)),
                ("rematch_of", models.UUIDField(blank=True, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "waiting"),
                            ("active", "active"),
                            ("finished", "finished"),
                            ("abandoned", "abandoned"),
                        ],
                        max_length=9,
                    ),
                ),
                ("winner", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("created_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.PositiveIntegerField()),
                (
                    "snapshot",
                    models.BinaryField(
                        help_text="The table after `version`. It holds every hand and the secret."
                    ),
                ),
                ("turn", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "due_at",
                    models.DateTimeField(blank=True, help_text="When a bot or a clock must act.", null=True),
                ),
                (
                    "nudged_at",
                    models.DateTimeField(blank=True, help_text="When the sweep last took it up.", null=True),
                ),
            ],
            options={
                "permissions": [("view_live_hands", "Can see the hands of a running game")],
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="game_due"
                    ),
                    models.Index(fields=["-created_at"], name="game_newest"),
                    models.Index(fields=["status", "-created_at"], name="game_by_status"),
                    models.Index(fields=["mode", "-created_at"], name="game_by_mode"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("invite_code",), name="game_invite_code"),
                    models.UniqueConstraint(
                        condition=models.Q(
                            ("rematch_of__isnull", False), models.Q(("status", "abandoned"), _negated=True)
                        ),
                        fields=("rematch_of",),
                        name="game_one_rematch",
                    ),
                ],
            },
        ),
        migrations.AddField(
            model_name="event",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="events",
                to="games.game",
            ),
        ),
        migrations.CreateModel(
            name="Partnership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "easy"),
                            ("medium", "medium"),
                            ("hard", "hard"),
                            ("expert", "expert"),
                        ],
                        max_length=6,
                    ),
                ),
                ("games_played", models.PositiveIntegerField(default=0)),
                ("games_won", models.PositiveIntegerField(default=0)),
                (
                    "partner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game", "seat", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("until", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="games.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("partnership", "partnership"), ("cutthroat", "cutthroat")], max_length=11
                    ),
                ),
                ("games", models.PositiveIntegerField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("rating", models.IntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("partnership", "partnership"), ("cutthroat", "cutthroat")], max_length=11
                    ),
                ),
                ("games", models.PositiveIntegerField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("rating", models.IntegerField()),
                ("at", models.DateTimeField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[("win", "win"), ("loss", "loss"), ("draw", "draw")], max_length=4
                    ),
                ),
                ("change", models.IntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rating_changes",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("abuse", "abuse"),
                            ("cheating", "cheating"),
                            ("stalling", "stalling"),
                            ("other", "other"),
                        ],
                        max_length=8,
                    ),
                ),
                ("comment", models.CharField(blank=True, max_length=1000)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("resolved", models.BooleanField(default=False)),
                (
                    "accused",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports_against",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.game",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports_made",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "unregistered",
                    models.JSONField(default=list, help_text="Seats whose player had no account by then."),
                ),
                ("game", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="games.game")),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("dealer", models.PositiveSmallIntegerField()),
                (
                    "first_sequence",
                    models.PositiveIntegerField(help_text="Where its deal stands in the log."),
                ),
                (
                    "sides",
                    models.JSONField(
                        blank=True, help_text="Each side's itemised score, once it is scored.", null=True
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("side", models.PositiveSmallIntegerField()),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "easy"),
                            ("medium", "medium"),
                            ("hard", "hard"),
                            ("expert", "expert"),
                        ],
                        max_length=6,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "waiting"),
                            ("active", "active"),
                            ("finished", "finished"),
                            ("abandoned", "abandoned"),
                        ],
                        max_length=9,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("partnership", "partnership"), ("cutthroat", "cutthroat")], max_length=11
                    ),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "invited",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="invitations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                (
                    "token",
                    models.CharField(
                        default=games.models.records.new_share_token,
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shares",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Stats",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        blank=True,
                        choices=[("partnership", "partnership"), ("cutthroat", "cutthroat")],
                        max_length=11,
                    ),
                ),
                (
                    "opponents",
                    models.CharField(
                        blank=True, choices=[("people", "people"), ("bots", "bots")], max_length=6
                    ),
                ),
                ("games_played", models.PositiveIntegerField(default=0)),
                ("games_won", models.PositiveIntegerField(default=0)),
                ("games_drawn", models.PositiveIntegerField(default=0)),
                ("games_quit", models.PositiveIntegerField(default=0)),
                (
                    "streak",
                    models.IntegerField(default=0, help_text="Wins in a row, or below zero losses in a row."),
                ),
                ("best_streak", models.PositiveIntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("points", models.BigIntegerField(default=0)),
                ("bids_made", models.PositiveIntegerField(default=0)),
                ("bids_set", models.PositiveIntegerField(default=0)),
                ("tricks_over", models.PositiveIntegerField(default=0, help_text="Above their own bids.")),
                ("tricks_under", models.PositiveIntegerField(default=0)),
                ("nils_tried", models.PositiveIntegerField(default=0)),
                ("nils_made", models.PositiveIntegerField(default=0)),
                ("blind_nils_tried", models.PositiveIntegerField(default=0)),
                ("blind_nils_made", models.PositiveIntegerField(default=0)),
                ("partner_nils", models.PositiveIntegerField(default=0)),
                ("nils_covered", models.PositiveIntegerField(default=0)),
                ("bags", models.PositiveIntegerField(default=0)),
                ("bag_penalties", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "stats",
            },
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("partnership", "partnership"), ("cutthroat", "cutthroat")], max_length=11
                    ),
                ),
                ("rating", models.FloatField()),
                ("queued_at", models.DateTimeField()),
                ("bots_offered", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to="games.game"
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Avoidance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(choices=[("mute", "mute"), ("block", "block")], max_length=5)),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="avoidances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "other", "kind"), name="avoidance_once"),
                    models.CheckConstraint(
                        condition=models.Q(("player", models.F("other")), _negated=True),
                        name="avoidance_of_another",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(condition=models.Q(("type", "chat_posted")), fields=["at"], name="event_chat"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("game", "sequence"), name="event_once"),
        ),
        migrations.AddIndex(
            model_name="partnership",
            index=models.Index(fields=["player", "-games_played", "id"], name="partners_most_played"),
        ),
        migrations.AddConstraint(
            model_name="partnership",
            constraint=models.UniqueConstraint(fields=("player", "partner"), name="partner_once"),
        ),
        migrations.AddConstraint(
            model_name="partnership",
            constraint=models.UniqueConstraint(
                condition=models.Q(("bot", ""), _negated=True),
                fields=("player", "bot"),
                name="bot_partner_once",
            ),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["mode", "-rating", "player"], name="leaderboard"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("player", "mode"), name="rating_once"),
        ),
        migrations.AddConstraint(
            model_name="ratingchange",
            constraint=models.UniqueConstraint(fields=("player", "mode", "games"), name="rating_change_once"),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(fields=["resolved", "-id"], name="report_queue"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("game", "reporter", "accused"), name="report_once"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="round_once"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "-created_at"], name="seat_history"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "status", "-created_at"], name="seat_history_by_status"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "mode", "-created_at"], name="seat_history_by_mode"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="seat_once"),
        ),
        migrations.AddConstraint(
            model_name="share",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="share_once"),
        ),
        migrations.AddConstraint(
            model_name="stats",
            constraint=models.UniqueConstraint(fields=("player", "mode", "opponents"), name="stats_once"),
        ),
        migrations.AddIndex(
            model_name="ticket",
            index=models.Index(
                condition=models.Q(("game", None)), fields=["mode", "queued_at"], name="ticket_waiting"
            ),
        ),
    ]
