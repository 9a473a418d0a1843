import os


def use_settings() -> None:
    """Each entry point calls this. An import must not: a program may use the engine and Django of its own."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_api.settings")
