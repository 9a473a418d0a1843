"""Replaying, sharing and exporting a game that is over."""

from dataclasses import dataclass
from uuid import UUID

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.inputs import Input
from accounts.authentication import player_of
from games.api import answers
from games.api.shapes import shape
from games.records import exporting, replays
from games.records.game_file import GameFileSerializer
from games.store import Stored


@dataclass(slots=True)
class Replay:
    """A game that is over, with every hand and passed card. It has no chat."""

    game: answers.Game
    rounds: list[replays.ReplayRound]


@dataclass(slots=True)
class ShareLink:
    """`url` opens the replay in the browser table, which reads it from `shared/{token}/`."""

    token: str
    url: str


def _replay(stored: Stored, player_id: UUID | None) -> Response:
    return Response(Replay(answers.game(stored, player_id), replays.rounds_of(stored.table)))


class ReplayView(APIView):
    @extend_schema("get_replay", tags=["records"], responses=shape(Replay))
    def get(self, request: Request, id: UUID) -> Response:
        """A game that you played, once it is over, with all hands face up."""
        player = player_of(request)
        return _replay(replays.played_by(player, id), player.pk)


class ExportView(APIView):
    @extend_schema("export_game", tags=["records"], responses=GameFileSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """A game that you played, once it is over, as a file that the `import_game` command reads."""
        file = exporting.as_file(replays.played_by(player_of(request), id))
        return Response(file, headers={"Content-Disposition": f'attachment; filename="spades-{id}.json"'})


class ShareView(APIView):
    @extend_schema("share_game", tags=["records"], request=None, responses=shape(ShareLink))
    def post(self, request: Request, id: UUID) -> Response:
        """Your link to a game's replay, which anyone can open. Asking again gives the same link."""
        Input.read(request.data)
        token = replays.share(player_of(request), id).token
        return Response(ShareLink(token, f"{settings.PUBLIC_URL}/#/shared/{token}"))

    @extend_schema("unshare_game", tags=["records"], responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Revoke your link for good. Links that the game's other players made still work."""
        replays.revoke(player_of(request), id)
        return Response(status=204)


class SharedView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema("get_shared_replay", tags=["records"], responses=shape(Replay))
    def get(self, request: Request, token: str) -> Response:
        """The replay behind a shared link. It needs no bearer token."""
        return _replay(replays.shared(token), None)
