"""Answering with a game, and the parts of `games.answers` that only a serializer can describe."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.authentication import player_of
from accounts.models import Player
from games.answers import Game, events, game
from games.api.inputs import rule_fields
from games.live import presence
from games.storage.stored import StoredGame
from spades_api.core.api.shapes import tagged

any_event = tagged("Event", events.KINDS, sequence=int, at=datetime)


class RulesSerializer(serializers.Serializer[Any]):
    """Every option, defaults included."""

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return rule_fields(required=True)


def after(command: Callable[..., StoredGame], request: Request, **arguments: Any) -> Game:
    """Run a command for the request's player, and give the game as they then see it."""
    player = player_of(request)
    return shown_to(player, command(player=player, **arguments))


def shown_to(player: Player, stored: StoredGame) -> Game:
    presence.hear_at(stored.table, player.pk)
    return game(stored, player.pk)
