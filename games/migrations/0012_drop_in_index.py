from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_packed_logs"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("drop_in", True), ("status", "active")),
                fields=["-created_at"],
                name="game_to_drop_in",
            ),
        ),
    ]
