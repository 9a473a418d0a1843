"""Quick match."""

from dataclasses import dataclass
from datetime import datetime
from typing import cast
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import player_of
from games import models
from games.api import inputs
from games.api.games import NEW_GAMES
from games.api.shapes import shape
from games.engine import Mode
from games.services import quick_match


@dataclass(slots=True)
class Ticket:
    """Your place in the queue. `game` is null until you are seated."""

    mode: Mode
    partner: UUID | None
    queued_at: datetime
    expires_at: datetime
    bots_offered: bool
    game: UUID | None


def _answer(held: models.Ticket) -> Response:
    mode, expires_at = cast(Mode, held.mode), held.queued_at + quick_match.TICKET_LIFE
    return Response(
        Ticket(mode, held.partner_id, held.queued_at, expires_at, held.bots_offered, held.game_id)
    )


class QueueView(APIView):
    @extend_schema("get_ticket", tags=["quick match"], responses=shape(Ticket))
    def get(self, request: Request) -> Response:
        """Your ticket. 404 if you have none."""
        return _answer(get_object_or_404(models.Ticket, player=player_of(request)))

    @extend_schema(
        "enter_queue", tags=["quick match"], request=inputs.QueueSerializer, responses=shape(Ticket)
    )
    def post(self, request: Request) -> Response:
        """Queue for a game under the default rules. It is rated if everyone in it is registered."""
        player, body = player_of(request), inputs.QueueSerializer.read(request.data)
        NEW_GAMES.spend(player.pk)
        mode = body.get("mode", "partnership")
        return _answer(quick_match.enter(player=player, mode=mode, partner_id=body.get("partner")))

    @extend_schema("leave_queue", tags=["quick match"], responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop waiting. 409 if you have already been seated."""
        quick_match.leave(player=player_of(request))
        return Response(status=204)


class QueueBotsView(APIView):
    @extend_schema(
        "accept_bots", tags=["quick match"], request=inputs.FillSerializer, responses=shape(Ticket)
    )
    def post(self, request: Request) -> Response:
        """Once `bots_offered` is true, start with bots in the other seats."""
        level = inputs.FillSerializer.level_in(request.data)
        return _answer(quick_match.accept_bots(player=player_of(request), level=level))
