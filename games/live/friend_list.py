"""A player's friends, and what each is doing."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery

from games.models import Avoidance, FriendRequest, Friendship, Presence, Seat
from games.storage.stored import Person
from games.table.state import OPEN

Activity: TypeAlias = Literal["playing", "online", "offline"]
Relation: TypeAlias = Literal["friends", "received", "sent", "may_ask"]
_ORDER: tuple[Activity, ...] = ("online", "playing", "offline")
MOST_REQUESTS = 100


@dataclass(slots=True)
class Friend:
    player: Person
    activity: Activity
    game: Annotated[UUID | None, "The game that they are at, if it is public."]
    since: datetime


@dataclass(slots=True)
class Asking:
    """A request to be friends."""

    player: Person
    asked_at: datetime


@dataclass(slots=True)
class FriendList:
    """Those who are `online` come first. Each list of requests has the oldest hundred."""

    friends: list[Friend]
    received: list[Asking]
    sent: list[Asking]


def of(player_id: UUID) -> FriendList:
    return FriendList(
        friends(player_id),
        asking(FriendRequest.objects.received_by(player_id), "sender"),
        asking(FriendRequest.objects.standing().filter(sender=player_id), "receiver"),
    )


def friends(player_id: UUID) -> list[Friend]:
    return sorted(_friends(player_id), key=lambda friend: _ORDER.index(friend.activity))


def asking(requests: QuerySet[FriendRequest], who: Literal["sender", "receiver"]) -> list[Asking]:
    rows = requests.order_by("asked_at").values_list("asked_at", *Person.columns(who))
    return [Asking(Person(*person), at) for at, *person in rows[:MOST_REQUESTS]]


def relation(player_id: UUID, other_id: UUID) -> Relation | None:
    """Where a player stands with another. Ids are public, so to ask by one they must have shared a table."""
    if player_id == other_id:
        return None
    if Friendship.objects.filter(player=player_id, friend=other_id).exists():
        return "friends"
    if FriendRequest.objects.received_by(player_id).filter(sender=other_id).exists():
        return "received"
    if FriendRequest.objects.standing().filter(sender=player_id, receiver=other_id).exists():
        return "sent"
    blocked = Avoidance.objects.filter(player=player_id, other=other_id, kind="block")
    met = Seat.objects.filter(player=player_id, game__seats__player=other_id)
    return "may_ask" if not blocked.exists() and met.exists() else None


def _friends(player_id: UUID) -> list[Friend]:
    friendships = Friendship.objects.filter(player=player_id, friend__is_active=True)
    there = Presence.objects.connected().filter(topic=OuterRef("game"), player=OuterRef("player"))
    seats = Seat.objects.alias(heard=_heard_at(there)).filter(
        heard__isnull=False, player__in=friendships.values("friend"), status__in=OPEN
    )
    at_tables: dict[UUID | None, tuple[Activity, UUID | None]] = {
        friend: ("playing" if status == "active" else "online", game if public else None)
        for friend, game, status, public in seats.order_by("created_at").values_list(
            "player", "game", "status", "game__public"
        )
    }
    listening = _heard_at(Presence.objects.listening(OuterRef("friend")))
    rows = friendships.order_by("friend__name_key").values_list("since", listening, *Person.columns("friend"))
    return [
        Friend(Person(pk, *person), *at_tables.get(pk, ("online" if heard else "offline", None)), since)
        for since, heard, pk, *person in rows
    ]


def _heard_at(row: QuerySet[Presence]) -> Subquery:
    """Looked up by its key. To answer `Exists`, PostgreSQL may read the rows of all who are online."""
    return Subquery(row.values("heard_at"))
