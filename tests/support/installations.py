import contextlib

from django.conf import settings

from tests.support.servers import Installation, scratch_database


@contextlib.contextmanager
def fresh_installation(folder, **env):
    """An empty installation on the database under test."""
    with contextlib.ExitStack() as stack:
        if settings.DATABASE_URL:
            env["DATABASE_URL"] = stack.enter_context(scratch_database(settings.DATABASE_URL))
        yield stack.enter_context(Installation(folder, **env))
