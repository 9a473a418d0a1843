"""What the routes that answer with a game share."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import player_of
from games.api import answers
from games.api.shapes import shape
from games.store import Stored

F = TypeVar("F", bound=Callable[..., Any])


def answers_game(operation_id: str, tag: str, request: Any = None, status: int = 200) -> Callable[[F], F]:
    return extend_schema(operation_id, tags=[tag], request=request, responses={status: shape(answers.Game)})


def game_response(request: Request, stored: Stored, status: int = 200) -> Response:
    return Response(answers.game(stored, player_of(request).pk), status)
