import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Advice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(choices=[("hint", "hint"), ("review", "review")], max_length=6)),
                (
                    "version",
                    models.PositiveIntegerField(help_text="The version of the game that it is about."),
                ),
                ("asked_at", models.DateTimeField()),
                (
                    "result",
                    models.JSONField(blank=True, help_text="Null until a worker has answered.", null=True),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "seat", "kind"), name="advice_once")],
            },
        ),
    ]
