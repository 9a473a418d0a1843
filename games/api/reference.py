"""What is the same for everyone, so that a client needs no rules of its own."""

from dataclasses import dataclass

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import answers, inputs
from games.api.shapes import shape
from games.engine import PRESETS, Card, Mode, Rules
from games.engine.cards import SPADES


@dataclass(slots=True)
class Preset:
    name: str
    description: str
    mode: Mode
    rules: answers.RuleOptions


class PresetsView(APIView):
    permission_classes = ()

    @extend_schema("list_presets", tags=["games"], responses=shape(Preset)(many=True))
    def get(self, request: Request) -> Response:
        """Named rule sets, for `preset` when creating a game."""
        return Response([Preset(p.name, p.description, p.mode, p.rules().options) for p in PRESETS.values()])


@dataclass(slots=True)
class Pack:
    """Every card in play, in the order in which hands are sorted, and those of them that are spades."""

    cards: tuple[Card, ...]
    trumps: tuple[Card, ...]


class PackView(APIView):
    permission_classes = ()

    @extend_schema("get_pack", tags=["games"], parameters=[inputs.PackQuery], responses=shape(Pack))
    def get(self, request: Request) -> Response:
        """The cards that go with a game's `deck` and `players` rules."""
        pack = Rules.of("cutthroat", **inputs.PackQuery.read(request.query_params)).pack
        return Response(Pack(pack.cards, pack.of_suit(pack.cards, SPADES)))
