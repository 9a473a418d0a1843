"""Stats, ratings, the leaderboard and profiles."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, TypeVar, get_args
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.inputs import Input, Word
from accounts.authentication import player_of
from accounts.models import Player
from games.api.shapes import shape
from games.engine import Mode
from games.records import ratings, stats
from games.records.ratings import Standing
from games.records.skill import BOTS
from games.table.events import Level

T = TypeVar("T")

MODES = get_args(Mode)


class OffsetQuery(Input):
    offset = serializers.IntegerField(default=0, min_value=0, max_value=10_000_000)
    limit = serializers.IntegerField(default=20, min_value=1, max_value=100)


class ModeQuery(OffsetQuery):
    mode = Word(MODES, default="partnership")


@dataclass(slots=True)
class PartnerPage:
    next: str | None
    results: list[stats.Partner]


@dataclass(slots=True)
class BotRating:
    """The fixed rating of a level of the built-in bots."""

    level: Level
    rating: int


@dataclass(slots=True)
class Leaderboard:
    """`me` is your own place: null without a token, or before your first rated game in this mode."""

    mode: Mode
    me: Standing | None
    bots: list[BotRating]
    next: str | None
    results: list[Standing]


@dataclass(slots=True)
class RatingHistory:
    next: str | None
    results: list[ratings.RatedGame]


@dataclass(slots=True)
class Profile:
    """What anyone may know of a player. `is_bot` marks a program that plays through the API."""

    id: UUID
    name: str
    is_guest: bool
    is_bot: bool
    created_at: datetime
    ratings: list[Standing]
    stats: stats.Totals


def _page(
    request: Request, query: dict[str, Any], fetch: Callable[[int, int], list[T]]
) -> tuple[str | None, list[T]]:
    """The next page's URL and this page. One row too many shows whether there is more, with no count."""
    offset, limit = query["offset"], query["limit"]
    rows = fetch(offset, limit + 1)
    following = replace_query_param(request.build_absolute_uri(), "offset", offset + limit)
    return following if len(rows) > limit else None, rows[:limit]


def _history(request: Request, player_id: UUID) -> Response:
    query = ModeQuery.read(request.query_params)
    return Response(RatingHistory(*_page(request, query, partial(ratings.history, player_id, query["mode"]))))


def _listed(player_id: UUID) -> Player:
    return get_object_or_404(Player, pk=player_id, is_active=True)


class StatsView(APIView):
    @extend_schema("get_my_stats", tags=["records"], responses=shape(stats.PlayerStats))
    def get(self, request: Request) -> Response:
        """Your totals, also split by mode and by whether the opponents were people or bots."""
        return Response(stats.of(player_of(request).pk))


class PartnersView(APIView):
    @extend_schema(
        "list_my_partners", tags=["records"], parameters=[OffsetQuery], responses=shape(PartnerPage)
    )
    def get(self, request: Request) -> Response:
        """Your record with each partner, the most frequent first."""
        query, fetch = OffsetQuery.read(request.query_params), partial(stats.partners, player_of(request).pk)
        return Response(PartnerPage(*_page(request, query, fetch)))


class RatingsView(APIView):
    @extend_schema("list_my_ratings", tags=["records"], responses=shape(Standing)(many=True))
    def get(self, request: Request) -> Response:
        """Your rating and rank in each mode in which you have played a rated game."""
        return Response(ratings.standings(player_of(request).pk, MODES))


class RatingHistoryView(APIView):
    @extend_schema(
        "get_my_rating_history",
        tags=["records"],
        parameters=[ModeQuery],
        responses=shape(RatingHistory),
    )
    def get(self, request: Request) -> Response:
        """Your rating after each rated game in a mode, newest first."""
        return _history(request, player_of(request).pk)


class LeaderboardView(APIView):
    permission_classes = ()

    @extend_schema("get_leaderboard", tags=["records"], parameters=[ModeQuery], responses=shape(Leaderboard))
    def get(self, request: Request) -> Response:
        """The rated players of a mode, best first, and your own place. It needs no token."""
        query = ModeQuery.read(request.query_params)
        mode = query["mode"]
        mine = ratings.standings(player_of(request).pk, [mode]) if request.auth else []
        bots = [BotRating(level, skill.rating) for level, skill in BOTS.items()]
        page = _page(request, query, partial(ratings.leaderboard, mode))
        return Response(Leaderboard(mode, mine[0] if mine else None, bots, *page))


class ProfileView(APIView):
    permission_classes = ()

    @extend_schema("get_profile", tags=["records"], responses=shape(Profile))
    def get(self, request: Request, id: UUID) -> Response:
        """A player's public profile. It needs no token."""
        player = _listed(id)
        records = ratings.standings(id, MODES), stats.overall(id)
        return Response(Profile(id, player.name, player.is_guest, player.is_bot, player.created_at, *records))


class ProfileHistoryView(APIView):
    permission_classes = ()

    @extend_schema(
        "get_rating_history",
        tags=["records"],
        parameters=[ModeQuery],
        responses=shape(RatingHistory),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A player's rating after each rated game in a mode, newest first. It needs no token."""
        return _history(request, _listed(id).pk)
