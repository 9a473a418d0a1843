from django.dispatch import Signal

turn_due = Signal()
"""A bot should move. Sent after commit, and again while it has not, with `game_id`, `version`, `level`."""

game_closed = Signal()
"""Sent once with `table`, inside the transaction that finishes or abandons a game, its log complete."""
