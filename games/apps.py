from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Records first: it locks a leaving player's games before any is ended, as every ending does.
        import_module("games.records.receivers")
        import_module("games.receivers")
