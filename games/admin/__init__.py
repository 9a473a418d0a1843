"""The operator's view of games. It reads the log, and changes nothing except through the services."""

from games.admin import games, play, reports

__all__ = ["games", "play", "reports"]
