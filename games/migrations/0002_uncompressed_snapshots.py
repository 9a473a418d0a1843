from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def leave_uncompressed(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A game's row is just over PostgreSQL's 2 kB limit, and compressing it is a fifth of a move's cost there."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE games_game SET (toast_tuple_target = 8160)")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(leave_uncompressed, migrations.RunPython.noop)]
