"""Lists of games, by cursor."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import inline_serializer
from rest_framework import serializers
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import player_of
from games import selectors
from games.api import answers
from games.api.shapes import shape

GAME_PAGE = inline_serializer(
    "GamePage",
    {
        "next": serializers.URLField(allow_null=True),
        "previous": serializers.URLField(allow_null=True),
        "results": shape(answers.Game)(many=True),
    },
)


class NewestFirst(CursorPagination):
    ordering = "-created_at"
    page_size = 20
    page_size_query_param = "limit"


def game_page(request: Request, rows: QuerySet[Any], id_field: str) -> Response:
    """A page of the games that `rows` name in `id_field`."""
    paginator = NewestFirst()
    page: Any = paginator.paginate_queryset(rows.values(id_field, "created_at"), request)
    games = selectors.load_many([row[id_field] for row in page])
    return paginator.get_paginated_response([answers.game(stored, player_of(request).pk) for stored in games])
