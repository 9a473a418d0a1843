"""A seat's moves. Each is answered only once it is committed."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.api.authentication import BearerAuthentication, bearer_token, player_of
from accounts.roster import ShutOut
from games import answers
from games.api import answering, inputs
from games.engine import Bid, Blind, BlindBid, Draw, Move, Pass, Play, move_codec
from games.live import memory
from games.services import moves
from spades_api.core.api.inputs import Input, examples
from spades_api.core.api.operations import operation


class MoveSerializer(Input):
    version = inputs.version_field(
        required=False, allow_null=True, help_text="The game's version as you saw it. It makes a retry safe."
    )


@examples(three={"bid": 3}, nil={"bid": 0, "version": 9})
class BidSerializer(MoveSerializer):
    bid = inputs.move_field(Bid, help_text="Zero is nil, unless the rules have `zero_bid`.")


@examples(ten_of_spades={"card": "TS", "version": 17})
class PlaySerializer(MoveSerializer):
    card = inputs.move_field(Play, help_text="Rank then suit: `TS`, `10s` and `10♠` are the same card.")


@examples(look={"nil": False})
class BlindSerializer(MoveSerializer):
    nil = inputs.move_field(Blind, help_text="True bids nil unseen. False looks at the hand.")


@examples(two_high_spades={"cards": ["AS", "KS"]})
class PassSerializer(MoveSerializer):
    cards = inputs.move_field(Pass)


@examples(blind_six={"blind_bid": 6})
class BlindBidSerializer(MoveSerializer):
    blind_bid = inputs.move_field(BlindBid, help_text="Your whole side's bid.")


@examples(keep={"keep": True})
class DrawSerializer(MoveSerializer):
    keep = inputs.move_field(Draw, help_text="True keeps `you.top_card`. False keeps the card under it.")


class MovingView(APIView):
    # A token that has moved in this game before is taken on trust, and the move's write checks it.
    # Any other outcome, an error too, waits for the usual check.
    on_trust = False

    def perform_authentication(self, request: Request) -> None:
        token = tokens.digest_of(bearer_token(request) or "")
        if request.method == "POST" and (player := memory.holder(self.kwargs["id"], token)):
            request.user, request.auth, self.on_trust = player, token, True
        else:
            super().perform_authentication(request)

    def make(self, request: Request, game_id: UUID, move: Move, version: int | None) -> answers.Game:
        player, token, stored = player_of(request), str(request.auth), None
        if self.on_trust:
            stored = moves.make_from_memory(
                player=player, token=token, game_id=game_id, move=move, version=version
            )
        if stored is None:
            self._check_token()
            stored = moves.make(player=player, game_id=game_id, move=move, version=version)
        memory.keep(stored, player, token)
        return answering.shown_to(player, stored)

    def handle_exception(self, exc: Exception) -> Response:
        try:
            self._check_token()
        except Exception as error:
            exc = error
        return super().handle_exception(exc)

    def _check_token(self) -> None:
        if self.on_trust:
            self.on_trust = False
            try:
                BearerAuthentication().authenticate(self.request)
            except ShutOut:
                memory.forget(self.kwargs["id"], str(self.request.auth))
                raise


def _view(
    operation_id: str, body: type[Input], description: str, **implied: Any
) -> Callable[..., HttpResponseBase]:
    class MoveView(MovingView):
        @operation(operation_id, "moves", body=body, description=description)
        def post(self, request: Request, id: UUID, version: int | None = None, **fields: Any) -> answers.Game:
            return self.make(request, id, move_codec.read(fields | implied, "api"), version)

    return MoveView.as_view()


ROUTES = {
    "plays/": _view("play_card", PlaySerializer, "Play one of `you.legal_cards`."),
    "bids/": _view("make_bid", BidSerializer, "Bid one of `you.legal_bids`."),
    "blind/": _view(
        "choose_blind", BlindSerializer, "In the `blind` phase, bid nil unseen or look at your hand."
    ),
    "passes/": _view(
        "pass_cards",
        PassSerializer,
        "In the `passing` phase, give `you.pass_size` of `you.legal_passes` to your partner.",
    ),
    "draws/": _view("draw_card", DrawSerializer, "In the `drawing` phase, keep the top card or discard it."),
    "blind-bids/": _view(
        "bid_blind",
        BlindBidSerializer,
        "In the `blind` phase, bid one of `you.legal_blind_bids` for your side.",
    ),
    "redeal/": _view(
        "call_redeal",
        MoveSerializer,
        "When `you.may_redeal`, call for a new deal instead of bidding.",
        redeal=True,
    ),
}
