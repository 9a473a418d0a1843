import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_offline_games"),
    ]

    operations = [
        *(migrations.DeleteModel(name) for name in ("Bid", "Trick")),
        *(
            migrations.CreateModel(name, [], {"proxy": True}, bases=("games.round",))
            for name in ("Bid", "Trick")
        ),
        migrations.CreateModel(
            name="PackedLog",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("last_sequence", models.PositiveIntegerField()),
                ("rows", models.BinaryField(help_text="As `games.storage.packing` writes them.")),
            ],
        ),
        migrations.RemoveField(
            model_name="round",
            name="sides",
        ),
        migrations.AddField(
            model_name="game",
            name="packing_due",
            field=models.BooleanField(db_default=True, default=True, help_text="Once it is over."),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False), ("packing_due", True)),
                fields=["-ended_at"],
                name="game_to_pack",
            ),
        ),
    ]
