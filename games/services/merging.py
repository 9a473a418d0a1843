"""A guest who has logged in to an account, and brings their games along."""

import contextlib
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Coalesce

from accounts import roster, tokens
from accounts.models import Player
from accounts.services import moderation
from games import selectors, signals
from games.live import presence, wakeups
from games.models import Attempt, Avoidance, Friendship, Game, Member, Report, SavedRules, Seat, Share, Ticket
from games.records import inheriting
from games.services import commit, conduct, friends
from games.storage import log
from games.storage.damage import Damaged
from games.table import seating
from games.table.events import Event, PlayerMerged
from games.table.state import OPEN, Table
from spades_api.core.errors import ErrorCode, Refusal
from spades_api.core.limits import Limit
from spades_api.core.reasons import AccountReason, LimitReason

MERGES = Limit("merges", 20, 3600, LimitReason.TOO_MANY_MERGES)


@dataclass(slots=True)
class Merge:
    """The guest's `games` that join the account, of which so many are `open`.

    Where both sat at a table, the guest's seat is `left_behind`: it becomes a former player's, and in a game
    that is still open it is given up.
    """

    games: int
    open: int
    left_behind: list[UUID]
    open_left_behind: int


def preview(*, player: Player, guest_token: str) -> Merge:
    return _plan(player, _guest(player, guest_token))[0]


def merge(*, player: Player, guest_token: str, leave_behind: bool = False) -> Merge:
    """The guest is deleted. Games go one at a time, so nobody waits. If it is cut short, repeat it."""
    MERGES.spend(player.pk)
    guest = _guest(player, guest_token)
    plan, game_ids = _plan(player, guest)
    if plan.left_behind and not leave_behind:
        raise Refusal(ErrorCode.CANNOT_MERGE)
    _inherit_games(player, guest, game_ids)
    with roster.changing():
        guest = _guest(player, guest_token)
        if sat_down_since := _plan(player, guest)[1]:
            _inherit_games(player, guest, sat_down_since)
        _inherit_the_rest(player, guest)
        moderation.delete(guest)
    return plan


def _guest(player: Player, token: str) -> Player:
    if roster.reloaded(player).is_guest:
        raise Refusal(AccountReason.MERGE_NEEDS_ACCOUNT)
    with contextlib.suppress(roster.ShutOut):
        if (guest := tokens.holder(tokens.digest_of(token))) and guest.is_guest:
            return guest
    raise Refusal(AccountReason.NOT_A_GUEST_TOKEN)


def _plan(player: Player, guest: Player) -> tuple[Merge, list[UUID]]:
    shared = Exists(Seat.objects.filter(game=OuterRef("game"), player=player))
    plan, game_ids = Merge(0, 0, [], 0), []
    for game_id, status, is_shared in Seat.objects.filter(player=guest).values_list("game", "status", shared):
        if is_shared:
            plan.left_behind.append(game_id)
            plan.open_left_behind += status in OPEN
        else:
            game_ids.append(game_id)
            plan.games += 1
            plan.open += status in OPEN
    return plan, game_ids


def _inherit_games(player: Player, guest: Player, game_ids: list[UUID]) -> None:
    for game_id in game_ids:
        _inherit(player, guest, game_id)
    with roster.acting(player):
        inheriting.mend_streaks(player.pk)


def _inherit(player: Player, guest: Player, game_id: UUID) -> None:
    def decide(table: Table, now: datetime) -> list[Event]:
        if guest.pk not in table.arrivals or player.pk in table.arrivals:
            return []
        return [
            *seating.release(table, player.pk, "withdrawn"),
            PlayerMerged(table.seat_of(guest.pk), player.pk),
        ]

    with contextlib.suppress(Damaged), roster.between(player, guest.pk):
        for ticket in Ticket.objects.select_for_update().filter(player=guest, game=game_id):
            ticket.player = player  # a copy, so that the account has been matched too
            ticket.save()
        held = Seat.objects.filter(game=game_id, player=guest).first()
        if held is None or guest.pk in (stored := commit.change(game_id, decide)).table.arrivals:
            return
        inheriting.recount(stored, held.number, guest.pk)
        signals.game_inherited.send(Game, game_id=game_id, guest_id=guest.pk, player_id=player.pk)
        wakeups.tell([player.pk])
        Share.objects.filter(game=game_id, player=guest).update(player=player)
        if stored.table.status in OPEN and guest.pk in presence.ever_heard_at(game_id):
            presence.hear(player.pk, game_id)


def _inherit_the_rest(player: Player, guest: Player) -> None:
    """What others hold against the guest comes too."""
    log.reassign_chat(guest.pk, player.pk)
    Game.objects.filter(named_by=guest.pk).update(named_by=player.pk)
    SavedRules.objects.filter(player=guest).update(player=player)
    tried = Attempt.objects.filter(player=player).values("deal_set")
    Attempt.objects.filter(player=guest, game=None).exclude(deal_set__in=tried).update(player=player)
    Attempt.objects.filter(challenger=guest).update(challenger=player)
    for role in ("reporter", "accused"):
        Report.objects.filter(**{role: guest}).update(**{role: player})
    for row in Avoidance.objects.filter(Q(player=guest) | Q(other=guest)):
        one, other = (player.pk if each == guest.pk else each for each in (row.player_id, row.other_id))
        if one != other:
            Avoidance.objects.get_or_create(player_id=one, other_id=other, kind=row.kind)
    for friend in (
        Friendship.objects.filter(player=guest).exclude(friend=player).values_list("friend", flat=True)
    ):
        friends.befriend(player.pk, friend)
    # Of what may be thousands of blocks, only these can have anything to undo while everyone else waits.
    near = {
        *Friendship.objects.filter(player=player).values_list("friend", flat=True),
        *Member.objects.filter(party__members__player=player).values_list("player", flat=True),
        *Seat.objects.filter(game__in=selectors.open_games(player.pk)).values_list(
            Coalesce("player", "invited"), flat=True
        ),
    } - {player.pk}
    for block in selectors.blocks_of(player.pk):
        if near.intersection(block):
            conduct.keep_apart(*block)
