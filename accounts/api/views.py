from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services
from accounts.api.inputs import Input
from accounts.authentication import player_of
from accounts.models import Player
from accounts.throttles import Limit, address_of

GUESTS = Limit("guests", 300, 3600)


class PlayerSerializer(serializers.ModelSerializer[Player]):
    class Meta:
        model = Player
        fields = read_only_fields = ("id", "name", "is_guest", "is_bot")


class SessionSerializer(serializers.Serializer[Any]):
    token = serializers.CharField()
    player = PlayerSerializer()


class GuestView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(
        operation_id="create_guest", tags=["auth"], request=None, responses={201: SessionSerializer}
    )
    def post(self, request: Request) -> Response:
        """Start playing with no sign-up."""
        Input.read(request.data)
        GUESTS.spend(address_of(request))
        player, token = services.create_guest()
        return Response(SessionSerializer({"token": token, "player": player}).data, 201)


class MeView(APIView):
    @extend_schema(operation_id="get_me", tags=["me"], responses=PlayerSerializer)
    def get(self, request: Request) -> Response:
        """The player that this token belongs to."""
        return Response(PlayerSerializer(player_of(request)).data)
