"""What the end of a game, or of an account, means for the records."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.records import counting, exporting
from games.signals import game_closed
from games.table.state import Table


@receiver(game_closed)
def count_game(table: Table, **kwargs: Any) -> None:
    counting.count(table)


@receiver([signals.suspended, signals.deleting])
def hold_games(player: Player, **kwargs: Any) -> None:
    counting.hold_games_of(player.pk)


@receiver(signals.exporting)
def export_records(player: Player, **kwargs: Any) -> dict[str, Any]:
    return exporting.of_player(player.pk)
