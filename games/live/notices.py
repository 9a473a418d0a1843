"""What a player should know about right now. Notices are read from the database, so none is ever lost."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import compress
from typing import Annotated, TypeAlias
from uuid import UUID

from django.db import connection
from django.db.models import Count

from games.engine import Mode
from games.live import friend_list
from games.models import Attempt, ClubMember, Entrant, FriendRequest, Member, Party, Seat, Ticket
from games.storage import store
from games.storage.store import person_of
from games.storage.stored import Person
from games.table.state import Table


@dataclass(frozen=True, slots=True)
class _Notice:
    id: Annotated[str, "The same for as long as the notice stands, on every device."]


@dataclass(frozen=True, slots=True)
class YourTurn(_Notice):
    """It is your turn in a game."""

    game: UUID
    version: int
    deadline: datetime | None
    alone: Annotated[bool, "Only bots are waiting."]


@dataclass(frozen=True, slots=True)
class Queued(_Notice):
    """You are waiting in the queue, where your partner may have put you."""

    mode: Mode
    preset: str


@dataclass(frozen=True, slots=True)
class MatchFound(_Notice):
    """Quick match has seated you. Open the game within 20 seconds, or it is called off."""

    game: UUID


@dataclass(frozen=True, slots=True)
class BotsOffered(_Notice):
    """You have waited long enough in the queue to start with bots instead."""

    mode: Mode


@dataclass(frozen=True, slots=True)
class TableInvited(_Notice):
    """A seat is kept for you in `game`."""

    game: UUID
    sender: Person | None


@dataclass(frozen=True, slots=True)
class RematchInvited(TableInvited):
    """A seat is kept for you in `game`, which is a rematch."""

    rematch_of: UUID


@dataclass(frozen=True, slots=True)
class FriendRequested(_Notice):
    """Someone asks to be your friend."""

    sender: Person


@dataclass(frozen=True, slots=True)
class PartyInvited(_Notice):
    """A friend asks you to be their partner in quick match. Join with the `code`."""

    party: UUID
    code: str
    sender: Person


@dataclass(frozen=True, slots=True)
class Paired(_Notice):
    """You and your `partner` queue as one."""

    party: UUID
    partner: Person


@dataclass(frozen=True, slots=True)
class CheckInOpen(_Notice):
    """Check in to a tournament that you have entered, or it starts without you."""

    tournament: UUID
    name: str
    starts_at: datetime


@dataclass(frozen=True, slots=True)
class TableReady(_Notice):
    """A tournament has seated you. Open the game, or you are taken for a no-show."""

    game: UUID
    tournament: UUID
    name: str
    round: int


@dataclass(frozen=True, slots=True)
class ClubApplied(_Notice):
    """People are waiting for an organiser to let them in to your club."""

    club: UUID
    name: str
    applicants: int


@dataclass(frozen=True, slots=True)
class Challenged(_Notice):
    """A friend challenges you to the deals of their daily challenge."""

    challenge: UUID
    sender: Person
    closes_at: datetime


@dataclass(frozen=True, slots=True)
class NoticeEnded(_Notice):
    """The notice with this id no longer stands. Only the stream sends this."""


Notice: TypeAlias = (
    YourTurn
    | Queued
    | MatchFound
    | BotsOffered
    | TableInvited
    | RematchInvited
    | FriendRequested
    | PartyInvited
    | Paired
    | CheckInOpen
    | TableReady
    | ClubApplied
    | Challenged
    | NoticeEnded
)


def of(player_id: UUID) -> list[Notice]:
    """Most players have none of most kinds, so one query says which are worth reading."""
    with connection.cursor() as cursor:
        cursor.execute(_ANY_SIGN, {"player": player_id.hex})
        readers = list(compress(_SIGNS, cursor.fetchone()))
    return [notice for read in (*readers, _turns) for notice in read(player_id)]


def with_fresh_turns(player_id: UUID, standing: list[Notice]) -> list[Notice]:
    """After a move, which changes no other kind."""
    return [*(each for each in standing if not isinstance(each, YourTurn)), *_turns(player_id)]


def changes(before: list[Notice], now: list[Notice]) -> list[Notice]:
    ids = {notice.id for notice in now}
    ended = [NoticeEnded(notice.id) for notice in before if notice.id not in ids]
    return [*ended, *(notice for notice in now if notice not in before)]


def _queue(player_id: UUID) -> Iterator[Notice]:
    for ticket in Ticket.objects.filter(player=player_id).values(
        "mode", "preset", "queued_at", "bots_offered", "seated_at", "game", "game__status"
    ):
        if ticket["game"] is None:
            yield Queued(f"queued:{_moment(ticket['queued_at'])}", ticket["mode"], ticket["preset"])
            if ticket["bots_offered"]:
                yield BotsOffered(f"bots_offered:{_moment(ticket['queued_at'])}", ticket["mode"])
        elif ticket["game__status"] == "active" and ticket["seated_at"]:
            yield MatchFound(f"match_found:{ticket['game']}", ticket["game"])


def _invitations(player_id: UUID) -> Iterator[Notice]:
    kept = Seat.objects.filter(invited=player_id, status="waiting").order_by("created_at")
    for stored in store.load_many(list(kept.values_list("game", flat=True))):
        table = stored.table
        if table.host is None or (number := table.kept_for(player_id)) is None:
            continue
        inviter = table.seats[number].inviter
        sender = stored.people.get(table.seat_of(inviter if inviter in table.arrivals else table.host))
        if table.setup.rematch_of and not inviter:
            yield RematchInvited(f"rematch_invited:{table.id}", table.id, sender, table.setup.rematch_of)
        else:
            yield TableInvited(f"table_invited:{table.id}", table.id, sender)


def _party(player_id: UUID) -> Iterator[Notice]:
    mine = Member.objects.filter(player=player_id).values("party")
    asking = Party.objects.filter(invited=player_id).values("pk")
    others = Member.objects.filter(party__in=mine.union(asking)).exclude(player=player_id)
    for member in others.select_related("party", "player").order_by("party__used_at"):
        party, person = member.party, person_of(member.player)
        if party.invited_id == player_id:
            yield PartyInvited(f"party_invited:{party.pk}", party.pk, party.code, person)
        else:
            yield Paired(f"paired:{party.pk}", party.pk, person)


def _friend_requests(player_id: UUID) -> Iterator[Notice]:
    for each in friend_list.asking(FriendRequest.objects.received_by(player_id), "sender"):
        yield FriendRequested(f"friend_requested:{each.player.id}:{_moment(each.asked_at)}", each.player)


def _check_ins(player_id: UUID) -> Iterator[Notice]:
    due = Entrant.objects.filter(
        player=player_id, attendance="in", checked_in=False, tournament__checking_in=True
    )
    for pk, name, starts_at in due.values_list("tournament", "tournament__name", "tournament__starts_at"):
        yield CheckInOpen(f"check_in_open:{pk}:{_moment(starts_at)}", pk, name, starts_at)


def _ready_tables(player_id: UUID) -> Iterator[Notice]:
    seated = Seat.objects.filter(player=player_id, status="active", game__pairing__roll_called=False)
    columns = (f"game__pairing__{each}" for each in ("tournament", "tournament__name", "round"))
    for game, *rest in seated.values_list("game", *columns):
        yield TableReady(f"table_ready:{game}", game, *rest)


def _applicants(player_id: UUID) -> Iterator[Notice]:
    organised = ClubMember.objects.filter(player=player_id, role="organiser").values("club")
    asking = ClubMember.objects.filter(club__in=organised, role="applicant", player__is_active=True)
    for club, name, count in asking.values_list("club", "club__name").annotate(Count("pk")).order_by("club"):
        yield ClubApplied(f"club_applied:{club}", club, name, count)


def _challenges(player_id: UUID) -> Iterator[Notice]:
    standing = Attempt.objects.standing().filter(player=player_id).order_by("created_at")
    for pk, closes_at, *sender in standing.values_list("pk", "closes_at", *Person.columns("challenger")):
        yield Challenged(f"challenged:{pk}", pk, Person(*sender), closes_at)


def _turns(player_id: UUID) -> Iterator[Notice]:
    for table in store.on_turn_of(player_id):
        if (turn := table.turn) and awaited_at(table) == player_id:
            yield YourTurn(
                f"your_turn:{table.id}:{table.turn_version}",
                table.id,
                table.turn_version,
                turn.deadline,
                table.lone,
            )


def awaited_at(table: Table) -> UUID | None:
    """The person who is to move, unless the move will be made for them."""
    if not table.turn or table.turn.forced_at:
        return None
    seat = table.seats[table.turn.seat]
    return seat.player if table.lone or seat.present else None


def _moment(at: datetime) -> int:
    return int(1000 * at.timestamp())


_SIGNS: dict[Callable[[UUID], Iterator[Notice]], str] = {
    _queue: "games_ticket WHERE player_id = %(player)s AND (game_id IS NULL OR seated_at IS NOT NULL)",
    _invitations: "games_seat WHERE invited_id = %(player)s AND status = 'waiting'",
    _party: """games_member WHERE player_id = %(player)s
        UNION ALL SELECT 1 FROM games_party WHERE invited_id = %(player)s""",
    _friend_requests: "games_friendrequest WHERE receiver_id = %(player)s AND ignored_until IS NULL",
    _check_ins: """games_entrant JOIN games_tournament tournament ON tournament.id = tournament_id
        WHERE player_id = %(player)s AND NOT checked_in AND checking_in""",
    _ready_tables: """games_seat seat JOIN games_game game ON game.id = game_id
        WHERE player_id = %(player)s AND seat.status = 'active' AND origin = 'tournament'""",
    _applicants: "games_clubmember WHERE player_id = %(player)s AND role = 'organiser'",
    _challenges: "games_attempt WHERE player_id = %(player)s AND status = 'invited'",
}
"""For each reader, rows without which it would find nothing. It alone decides what is a notice."""
# By hand, because building the readers' queries costs many times what running them does.
_ANY_SIGN = "/* hot */ SELECT " + ", ".join(f"EXISTS (SELECT 1 FROM {rows})" for rows in _SIGNS.values())
