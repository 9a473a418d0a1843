"""A seat's moves. Each is answered only once it is committed."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import player_of
from games.api import inputs
from games.api.base import answers_game, game_response
from games.engine import Bid, Blind, Move, Pass, Play
from games.services import moves


def _make(request: Request, game_id: UUID, move: Move, body: dict[str, Any]) -> Response:
    stored = moves.make(player=player_of(request), game_id=game_id, move=move, version=body.get("version"))
    return game_response(request, stored)


class BidsView(APIView):
    @answers_game("make_bid", "moves", inputs.BidSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Bid one of `you.legal_bids`."""
        body = inputs.BidSerializer.read(request.data)
        return _make(request, id, Bid(body["bid"]), body)


class PlaysView(APIView):
    @answers_game("play_card", "moves", inputs.PlaySerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Play one of `you.legal_cards`."""
        body = inputs.PlaySerializer.read(request.data)
        return _make(request, id, Play(body["card"]), body)


class BlindView(APIView):
    @answers_game("choose_blind", "moves", inputs.BlindSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """In the `blind` phase, bid nil unseen or look at your hand."""
        body = inputs.BlindSerializer.read(request.data)
        return _make(request, id, Blind(body["nil"]), body)


class PassesView(APIView):
    @answers_game("pass_cards", "moves", inputs.PassSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """In the `passing` phase, give two of `you.legal_passes` to your partner."""
        body = inputs.PassSerializer.read(request.data)
        return _make(request, id, Pass(frozenset(body["cards"])), body)
