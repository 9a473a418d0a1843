"""Coming to a table and going from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.inputs import Input
from accounts.authentication import player_of
from games import selectors
from games.api import inputs
from games.api.base import answers_game, game_response
from games.api.shapes import shape
from games.live import presence
from games.services import tables
from games.table import seating
from games.table.events import Event
from games.table.state import Table


def _act(request: Request, game_id: UUID, action: Callable[[Table, UUID], list[Event]]) -> Response:
    return game_response(request, tables.act(player=player_of(request), game_id=game_id, action=action))


class JoinByCodeView(APIView):
    @answers_game("join_by_code", "tables", inputs.InvitationSerializer)
    def post(self, request: Request) -> Response:
        """Take a seat by invite code. The game starts when its last seat fills."""
        body = inputs.InvitationSerializer.read(request.data)
        game_id = selectors.invited_to(body["code"])
        return game_response(
            request, tables.join(player=player_of(request), game_id=game_id, seat=body.get("seat"))
        )


class JoinView(APIView):
    @answers_game("join_game", "tables", inputs.SeatChoiceSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Take a seat at a public table, or move to another seat before the start."""
        player, body = player_of(request), inputs.SeatChoiceSerializer.read(request.data)
        selectors.visible(player, id)
        return game_response(request, tables.join(player=player, game_id=id, seat=body.get("seat")))


class FillView(APIView):
    @answers_game("fill_with_bots", "tables", inputs.FillSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """As host, give every open seat to a bot and start."""
        level = inputs.FillSerializer.level_in(request.data)
        return _act(request, id, partial(seating.fill, level=level))


class CancelView(APIView):
    @answers_game("cancel_game", "tables")
    def post(self, request: Request, id: UUID) -> Response:
        """As host, close a table that has not started."""
        Input.read(request.data)
        return _act(request, id, seating.cancel)


class LeaveView(APIView):
    @answers_game("leave_game", "tables")
    def post(self, request: Request, id: UUID) -> Response:
        """Give up your seat before the start. After it, a bot stands in until you return."""
        Input.read(request.data)
        return _act(request, id, seating.leave)


class ReturnView(APIView):
    @answers_game("return_to_game", "tables")
    def post(self, request: Request, id: UUID) -> Response:
        """Take your seat back from the bot that is standing in."""
        Input.read(request.data)
        return _act(request, id, seating.come_back)


class ResignView(APIView):
    @answers_game("resign", "tables")
    def post(self, request: Request, id: UUID) -> Response:
        """Resign. If your partner is a person and present, they must resign too, within the round."""
        Input.read(request.data)
        return _act(request, id, seating.resign)


@dataclass(slots=True)
class Presence:
    """The seats that have a stream or a long poll open on the game."""

    online: list[int]


class PresenceView(APIView):
    @extend_schema("get_presence", tags=["tables"], responses=shape(Presence))
    def get(self, request: Request, id: UUID) -> Response:
        """Who is connected. This is not in the log, so it never changes the game's version."""
        selectors.visible(player_of(request), id)
        return Response(Presence(presence.online(id)))
