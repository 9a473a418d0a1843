"""Finding games from whatever an operator pastes. Every way in is an index lookup."""

import re
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import Player
from games import invite_codes
from games.models import Game, Seat

_WHOLE_ID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_START_OF_ID = re.compile(r"[0-9a-f]{8,31}", re.IGNORECASE)


def games_named(typed: str) -> QuerySet[Game, Any]:
    """The ids of games by invite code, by an id or a link that holds one, or by the start of an id."""
    wanted = Q(invite_code=invite_codes.normalise(typed))
    if whole := _WHOLE_ID.search(typed):
        wanted |= Q(pk=UUID(whole[0]))
    elif start := _START_OF_ID.fullmatch(typed.strip().replace("-", "")):
        wanted |= Q(pk__range=[UUID(start[0].ljust(32, digit)) for digit in "0f"])
    return Game.objects.filter(wanted).values("pk")


def players_named(typed: str) -> QuerySet[Player]:
    """By id, or by the whole of a username or a display name. Emails are for those who may view players."""
    if whole := _WHOLE_ID.search(typed):
        return Player.objects.filter(pk=UUID(whole[0]))
    return Player.objects.filter(Q(username=typed) | Q(name_key=typed))


def games_or_their_players_named(typed: str) -> QuerySet[Game, Any]:
    # A union, since an OR of the two would scan every game.
    seats = Seat.objects.filter(player__in=players_named(typed))
    return games_named(typed).union(seats.values("game"), all=True)
