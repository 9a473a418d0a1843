"""Moving tournaments along. Everything follows from the rows as they stand, so any step can be cut short."""

import contextlib
import hmac
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import chain, islice
from typing import TypeAlias, cast
from uuid import UUID

from django.db.models import F, Q

from accounts import roster
from games.competitions import results, rounds
from games.delivery import push
from games.live import presence, uptime, wakeups
from games.models import Pairing, Tournament
from games.services import commit, tables
from games.storage import store
from games.storage.damage import Damaged
from games.table import officiating, outcomes, seating
from games.table.events import Event, Level, Setup
from games.table.opening import Occupant
from games.table.state import OPEN, Table
from spades_api.core import clock, trouble
from spades_api.core.errors import found

Step: TypeAlias = Callable[[Tournament, Pairing], None]

LONGEST_REST = timedelta(minutes=1)
TABLES_AT_ONCE = 16
"""A step holds the tournament's lock, and its games' rows, for no more than these."""


def sweep() -> None:
    due = Tournament.objects.filter(due_at__lte=clock.now()).values_list("pk", flat=True)
    over = Pairing.objects.filter(status="playing", game__ended_at__isnull=False)
    for tournament_id in {*due, *over.values_list("tournament", flat=True)}:
        with trouble.watch(f"Tournament {tournament_id}"):
            advance(tournament_id)


@contextlib.contextmanager
def locked(tournament_id: UUID) -> Iterator[Tournament]:
    """Within a transaction that holds the roster steady. Whatever is changed on it is saved."""
    tournament = found(Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id).first())
    before = dict(vars(tournament))
    yield tournament
    if tournament.status == "open":
        tournament.due_at = tournament.starts_at if tournament.checking_in else check_in_at(tournament)
    if vars(tournament) != before:
        tournament.save()


def check_in_at(tournament: Tournament) -> datetime:
    return tournament.starts_at - timedelta(minutes=tournament.check_in_minutes)


@roster.steady()
def advance(tournament_id: UUID) -> None:
    with locked(tournament_id) as tournament:
        now = clock.now()
        if tournament.status == "open":
            _before_the_start(tournament, now)
        if is_live(tournament) and tournament.next_round_at and tournament.next_round_at <= now:
            rounds.begin_next(tournament)
        steps = list(islice(_steps(tournament, now), TABLES_AT_ONCE))
        for step in steps:
            step()
        if tournament.status == "running" and not tournament.next_round_at and not _is_playing(tournament):
            rounds.close(tournament)
            tournament.due_at = now
        else:
            tournament.due_at = now if steps else _next_due(tournament, now)


def _next_due(tournament: Tournament, now: datetime) -> datetime | None:
    """When there is nothing to do now. The end of a game needs no timer: the sweep looks for those."""
    if tournament.status in ("finished", "cancelled"):
        return None
    timers = [now + LONGEST_REST]
    if is_live(tournament):
        timers += filter(None, [tournament.next_round_at])
        timers += (
            at for row in tournament.pairings.filter(status="playing") for at, _ in _timers(tournament, row)
        )
    return min(timers)


def is_live(tournament: Tournament) -> bool:
    return tournament.status == "running" and not tournament.paused_at


def _is_playing(tournament: Tournament) -> bool:
    return tournament.pairings.filter(round=tournament.round, status="playing").exists()


def _before_the_start(tournament: Tournament, now: datetime) -> None:
    """If no worker ran while check-in should have been open, nobody is dropped for missing it."""
    if tournament.starts_at <= now:
        if not rounds.start(tournament):
            tournament.status, tournament.checking_in = "cancelled", False
    elif check_in_at(tournament) <= now and not tournament.checking_in:
        tournament.checking_in = True
        rounds.tell_entrants(tournament)
        push.queue(tournament.entrants.filter(checked_in=False).values_list("player", flat=True))


def _steps(tournament: Tournament, now: datetime) -> Iterator[Callable[[], None]]:
    """One for each table that needs something done."""
    unfinished = tournament.pairings.filter(Q(status="playing") | Q(sealed=True)).order_by("round", "number")
    rows = list(unfinished.annotate(game_status=F("game__status")))
    still_played = {row.round for row in rows if row.status == "playing"}
    for row in rows:
        step: Step | None
        if row.status != "playing":
            step = None if row.round in still_played else _reveal
        elif tournament.status == "cancelled":
            step = void
        else:
            step = _step_for(tournament, row, row.game_status, now)
        if step:
            yield partial(step, tournament, row)


def _step_for(tournament: Tournament, row: Pairing, game_status: str | None, now: datetime) -> Step | None:
    if row.started_at is None:
        return _seat if is_live(tournament) else None
    if game_status not in OPEN:
        return _settle
    if row.paused != bool(tournament.paused_at):
        return _follow_pause
    due = (step for at, step in _timers(tournament, row) if at <= now and is_live(tournament))
    grace = timedelta(seconds=tournament.no_show_seconds)
    return next((step for step in due if step is not _call_roll or uptime.has_lasted(grace)), None)


def _timers(tournament: Tournament, row: Pairing) -> Iterator[tuple[datetime, Step]]:
    if row.started_at and not row.roll_called:
        yield row.started_at + timedelta(seconds=tournament.no_show_seconds), _call_roll
    if row.started_at and tournament.game_minutes and not row.time_called:
        yield row.started_at + timedelta(minutes=tournament.game_minutes), _call_time


def _seat(tournament: Tournament, row: Pairing) -> None:
    """Bots take the seats of any who have left since the round was paired."""
    rules, players = (
        tournament.as_rules(),
        rounds.players_by_entry(tournament, Q(entry__in=chain(*row.sides))),
    )
    occupants: list[Occupant] = [cast(Level, tournament.level)] * rules.players
    for seats, entries in zip(rules.sides, row.sides, strict=True):
        people = [player for entry in entries for player in players.get(entry, ())]
        for seat, player in zip(seats, people, strict=False):
            occupants[seat] = player
    if not any(isinstance(each, UUID) for each in occupants):
        row.status, row.gave_up = "forfeited", [entry for side in row.sides for entry in side]
        row.points = [[0] * len(side) for side in row.sides]
        row.save()
        return
    row.started_at = clock.now()
    setup = Setup(
        origin="tournament",
        turn_seconds=tournament.turn_seconds,
        arranged=True,
        sealed=row.sealed,
        club=tournament.club_id,
        tournament=tournament.pk,
        arrive_by=row.started_at + timedelta(seconds=tournament.no_show_seconds),
    )
    shared = hmac.new(tournament.secret.encode(), b"round %d" % row.round, "sha256").hexdigest()
    stored = tables.open_table(
        rules=rules,
        setup=setup,
        occupants=occupants,
        secret=shared if row.sealed else None,
        name=f"Round {row.round}, table {row.number}",
    )
    row.game_id = stored.table.id
    row.save()


def officiate(row: Pairing, decide: Callable[[Table], list[Event]]) -> None:
    """A damaged game is left for an admin to close, and holds up no other table."""
    if row.game_id:
        with contextlib.suppress(Damaged):
            commit.change(row.game_id, lambda table, now: decide(table))


def _follow_pause(tournament: Tournament, row: Pairing) -> None:
    row.paused = bool(tournament.paused_at)
    officiate(row, partial(officiating.set_paused, now=clock.now(), paused=row.paused))
    row.save()


def _call_time(tournament: Tournament, row: Pairing) -> None:
    row.time_called = True
    officiate(row, officiating.call_last_round)
    row.save()


def _call_roll(tournament: Tournament, row: Pairing) -> None:
    row.roll_called = True
    with contextlib.suppress(Damaged):
        table = _table(row)
        came = _who_came(table)
        tournament.entrants.filter(player__in=set(table.arrivals) - came, attendance="in").update(
            attendance="no_show"
        )
        officiate(row, partial(officiating.call_roll, came=came))
        wakeups.tell(table.arrivals)
    row.save()


def _table(row: Pairing) -> Table:
    return store.load(found(row.game_id)).table


def _who_came(table: Table) -> set[UUID]:
    """Presence is kept for an hour. After a round, whoever has not lost their seat is surely there."""
    playing = {seat.player for seat in table.seats if seat.player and (seat.present or seat.resigned)}
    return presence.ever_heard_at(table.id) | (playing if outcomes.has_a_scored_round(table) else set())


def _settle(tournament: Tournament, row: Pairing) -> None:
    """Someone who came late and played to the end is no longer a no-show."""
    try:
        table = _table(row)
    except Damaged:
        return void(tournament, row)
    came = _who_came(table)
    # Only the roll makes a no-show of someone who still has their seat: the game may have ended at once.
    results.read(row, table, came if table.abandoned == "no_show" else table.arrivals)
    if row.status != "void":
        stayed = {seat.player for seat in table.seats if seat.present and seat.player in came}
        tournament.entrants.filter(player__in=stayed, attendance="no_show").update(attendance="in")
        absent = {seat.player for seat in table.seats if seat.away and not row.roll_called} - came
        tournament.entrants.filter(player__in=absent, attendance="in").update(attendance="no_show")
    return results.save(tournament, row)


def void(tournament: Tournament, row: Pairing) -> None:
    officiate(row, partial(seating.abandon, reason="admin"))
    row.status, row.points = "void", None
    results.save(tournament, row)


def _reveal(tournament: Tournament, row: Pairing) -> None:
    officiate(row, officiating.reveal)
    row.sealed = False
    row.save()
