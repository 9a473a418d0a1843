"""The queue. Tables are found with no lock held. Seating one locks its tickets, so nobody is seated twice."""

import contextlib
import random
import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from statistics import fmean
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from accounts import roster
from accounts.models import Player
from games import selectors
from games.engine import PRESETS, Mode, Rules
from games.live import presence, wakeups
from games.matchmaking import matching, roll_call
from games.matchmaking.matching import Party
from games.models import Ticket
from games.records import ratings
from games.services import parties, tables
from games.storage import store
from games.storage.damage import Damaged
from games.table.events import Level, Setup
from games.table.opening import DEFAULT_LEVEL, Occupant
from spades_api.core import clock
from spades_api.core.errors import ErrorCode, Refusal, TooMany, found
from spades_api.core.reasons import LimitReason, MeetingReason

BOTS_AFTER = timedelta(seconds=30)
TICKET_LIFE = timedelta(minutes=5)
SEARCH_SECONDS = 0.01
"""How long a sweep goes on looking, in a queue where it finds nothing."""


def ticket_of(player: Player) -> Ticket:
    """Asking shows that the player's client is alive."""
    ticket = found(Ticket.objects.filter(player=player).first())
    presence.hear(player.pk)
    return ticket


def enter(
    *, player: Player, preset: str = "classic", mode: Mode | None = None, partner_id: UUID | None = None
) -> Ticket:
    """Queue, with the player's party if they have one, and be seated at once if a table can be made.

    Asking again keeps the player's place. If they are still playing the game that the queue last gave
    them, the answer is that game, so a request whose answer was lost is safe to repeat.
    """
    tables.NEW_GAMES.spend(player.pk)
    rules = PRESETS[preset].rules(mode)
    if rules == Rules.of(rules.mode):  # two names for the same rules are one queue
        preset = "classic"
    if partner_id == player.pk:
        raise Refusal(MeetingReason.PARTNER_YOURSELF)
    with roster.acting(player):
        party = parties.locked(player.pk)
        mate = parties.partner_in(party, player.pk) if party else None
        if mate and partner_id not in (None, mate):
            raise Refusal(ErrorCode.ALREADY_PAIRED)
        partner_id = mate or partner_id
        if partner_id and rules.mode != "partnership":
            raise Refusal(ErrorCode.NO_PARTNERS)
        if partner_id:
            found(Player.objects.filter(pk=partner_id).first())
        tickets = Ticket.objects.select_for_update().filter(pk__in=[player.pk, mate or player.pk])
        held = {ticket.pk: ticket for ticket in tickets.order_by("pk")}
        if _in_play(held.get(player.pk)):
            return held[player.pk]
        _require_free(player)
        _issue(player.pk, held.get(player.pk), rules.mode, preset, partner_id)
        if party and mate:
            _require_partner_free(mate, held.get(mate))
            _issue(mate, held.get(mate), rules.mode, preset, player.pk)
            party.used_at = clock.now()
            party.save(update_fields=["used_at"])
    presence.hear(player.pk)
    mine = Ticket.objects.filter(player=player)
    while _match(rules.mode, preset, only=player.pk) and mine.filter(game=None).exists():
        pass
    return found(mine.first())


def _require_free(player: Player) -> None:
    tables.require_room(player)
    if settings.RATE_LIMITS and player.pk in roll_call.NO_SHOWS:
        raise TooMany(roll_call.NO_SHOWS.seconds, LimitReason.MISSED_LAST_MATCH)


def _require_partner_free(partner_id: UUID, held: Ticket | None) -> None:
    try:
        _require_free(Player(pk=partner_id))
    except TooMany:
        raise Refusal(ErrorCode.PARTNER_BUSY) from None
    if _in_play(held):
        raise Refusal(MeetingReason.PARTNER_STILL_PLAYING)


def _issue(player_id: UUID, held: Ticket | None, mode: Mode, preset: str, partner_id: UUID | None) -> None:
    wanted = {"mode": mode, "preset": preset, "partner_id": partner_id, "game_id": None}
    if held is None or any(getattr(held, name) != value for name, value in wanted.items()):
        skill = ratings.skill(player_id, mode)
        Ticket(player_id=player_id, rating=skill, queued_at=clock.now(), **wanted).save()
        wakeups.tell([player_id])


def leave(*, player: Player) -> None:
    """Drop the ticket, and a party's other. One that is seated stays, so that its player learns of it."""
    with roster.acting(player):
        party = parties.locked(player.pk)
        mate = parties.partner_in(party, player.pk) if party else None
        waiting = Ticket.objects.lock_waiting([player.pk, mate or player.pk])
        if player.pk not in waiting and _in_play(Ticket.objects.filter(player=player).first()):
            raise Refusal(ErrorCode.ALREADY_MATCHED)
        Ticket.objects.filter(pk__in=[player.pk, *waiting]).delete()
        wakeups.tell({player.pk, *waiting})


def accept_bots(*, player: Player, level: Level = DEFAULT_LEVEL) -> Ticket:
    """Start with bots in the other seats, and with the chosen partner if they are waiting too."""
    with roster.acting(player):
        named = found(Ticket.objects.filter(player=player).first()).partner_id
        waiting = Ticket.objects.lock_waiting([player.pk, named or player.pk])
        if ticket := waiting.get(player.pk):
            if not ticket.bots_offered:
                raise Refusal(MeetingReason.BOTS_NOT_OFFERED_YET, seconds=BOTS_AFTER.seconds)
            partner = _partner_of(ticket, Ticket.objects.live().in_bulk(waiting))
            if partner and partner.pk in selectors.kept_apart_from(player.pk):
                partner = None
            occupants: list[Occupant] = [player.pk, level, partner.pk if partner else level, level]
            _seat(occupants[: _rules_of(ticket).players], waiting)
            if not partner and (left := _partner_of(ticket, waiting)):
                wakeups.tell([left.pk])
                left.delete()
    return ticket_of(player)


def sweep() -> None:
    """Waiting widens the search, brings the offer of bots, and in the end drops the ticket."""
    if not (queues := set(Ticket.objects.filter(game=None).values_list("mode", "preset").distinct())):
        return
    _age_tickets(clock.now())
    for mode, preset in queues:
        while _match(mode, preset):
            pass


def _age_tickets(now: datetime) -> None:
    expired = Q(queued_at__lt=now - TICKET_LIFE)
    due = Ticket.objects.filter(expired | Q(bots_offered=False, queued_at__lte=now - BOTS_AFTER), game=None)
    if not due.exists():
        return
    with transaction.atomic():
        players = list(due.select_for_update(skip_locked=True).values_list("pk", flat=True))
        Ticket.objects.filter(expired, pk__in=players).delete()
        Ticket.objects.filter(pk__in=players).update(bots_offered=True)
        wakeups.tell(players)


def _in_play(ticket: Ticket | None) -> bool:
    """Whether other people are counting on its player. Bots can wait."""
    if ticket and ticket.game_id is not None:
        with contextlib.suppress(Damaged):
            table = store.load(ticket.game_id).table
            return (
                table.status == "active" and not table.lone and table.seats[table.seat_of(ticket.pk)].present
            )
    return False


def _rules_of(ticket: Ticket) -> Rules:
    return PRESETS[ticket.preset].rules(ticket.mode)


def _partner_of(ticket: Ticket, waiting: dict[UUID, Ticket]) -> Ticket | None:
    """A partner counts only when each has named the other."""
    partner = waiting.get(ticket.partner_id) if ticket.partner_id else None
    return partner if partner and partner.partner_id == ticket.pk else None


def _parties(waiting: dict[UUID, Ticket]) -> list[Party]:
    """Those who have waited longest come first."""
    now, groups = clock.now(), []
    for ticket in waiting.values():
        partner = _partner_of(ticket, waiting)
        if ticket.partner_id is None or (partner and ticket.pk < partner.pk):
            party = [ticket, partner] if partner else [ticket]
            waited = max((now - max(each.queued_at for each in party)).total_seconds(), 0)
            groups.append(Party(tuple(t.pk for t in party), fmean([t.rating for t in party]), waited))
    return sorted(groups, key=lambda party: -party.waited)


def _match(mode: str, preset: str, only: UUID | None = None) -> bool:
    """Find one table, for anyone or `only` for one player. True if the queue has changed by then."""
    waiting = Ticket.objects.live().filter(mode=mode, preset=preset).in_bulk()
    if len(waiting) < (seats := PRESETS[preset].rules(mode).players):
        return False
    groups, kept_apart = _parties(waiting), cache(selectors.kept_apart_from)
    if only:
        seekers = [party for party in groups if only in party.players]
    else:  # the rest in any order, so that nobody is always behind those who cannot be matched
        seekers = groups[:1] + random.sample(groups[1:], len(groups[1:]))
    give_up = time.thread_time() + SEARCH_SECONDS
    for tried, seeker in enumerate(seekers, 1):
        if group := matching.group_around(seeker, groups, kept_apart, seats):
            players = matching.seating(group)
            with roster.steady():
                still = Ticket.objects.lock_waiting(players)
                if all(
                    each in still and still[each].queued_at == waiting[each].queued_at for each in players
                ):
                    _seat(players, still)
            return True
        if tried > 1 and time.thread_time() > give_up:
            break
    return False


def _seat(occupants: Sequence[Occupant], tickets: dict[UUID, Ticket]) -> None:
    people = [who for who in occupants if isinstance(who, UUID)]
    rules = _rules_of(tickets[people[0]])
    chosen = {rules.side_of(occupants.index(who)) for who in people if tickets[who].partner_id in people}
    rated = rules == Rules.of(rules.mode) and not Player.objects.filter(pk__in=people, is_guest=True).exists()
    setup = Setup(rated=rated, origin="quick_match", chosen_partners=tuple(sorted(chosen)))
    stored = tables.open_table(rules=rules, setup=setup, occupants=occupants)
    Ticket.objects.filter(pk__in=people).update(game=stored.table.id, seated_at=clock.now())
