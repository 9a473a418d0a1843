"""Committing a change to a table, with all that must follow. Every write to a game comes through here."""

import contextlib
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import TypeAlias
from uuid import UUID

from django.db import IntegrityError, transaction

from accounts import roster
from accounts.models import Player
from games import selectors, signals
from games.delivery import push, recording
from games.engine.events import Event as EngineEvent
from games.engine.events import RoundScored
from games.live import memory, notices, wakeups
from games.models import Game, Seat
from games.records import counting, seasons
from games.storage import store, writing
from games.storage.stored import StoredGame
from games.table import flow, seating, turns
from games.table.events import (
    Entry,
    Event,
    GameStarted,
    PlayerMerged,
    PlayerSubstituted,
    SeatKept,
    SeatReleased,
    SeatTaken,
    TurnStarted,
)
from games.table.state import OPEN, Table
from spades_api.core import clock
from spades_api.core.errors import Refusal

Decider: TypeAlias = Callable[[Table, datetime], list[Event]]

_SEATINGS = (SeatTaken, SeatKept, SeatReleased, PlayerMerged, PlayerSubstituted)


@roster.steady()
def create(table: Table, entries: Sequence[Entry]) -> StoredGame:
    """Store a new game: its whole log so far, and the table that the log leads to."""
    writing.insert(table, entries)
    counting.count_game(table)
    _tell_outside(table, table, entries)
    _follow_up(table, table, entries)
    return store.load(table.id)


def change(game_id: UUID, decide: Decider, by: Player | None = None) -> StoredGame:
    """Commit the events that `decide` gives for the table as it stands, and all that follows from them.

    Of two racing changes exactly one gets in. The other is decided again on the new table, so `decide`
    must have no side effects.

    Only a present person's move skips the check that `by` is still a player: taking them out writes to the
    log, and so races with it.
    """
    before = store.load(game_id)
    while True:
        table, entries = _advance(before, decide)
        if not entries:
            return before
        try:
            if _is_only_a_move(before.table, table, entries):
                return _commit_move(before, table, entries)
            return _commit(before, table, entries, by)
        except IntegrityError, writing.Overtaken:
            if (latest := store.load(game_id)).table.version == before.table.version:
                raise
            before = latest


def move_from_memory(game_id: UUID, decide: Decider, token: str) -> StoredGame | None:
    """`change` with no read, for a token that has not been checked. None unless it is a plain success."""
    if before := memory.game(game_id):
        with contextlib.suppress(Refusal, writing.Overtaken):
            table, entries = _advance(before, decide)
            if entries and _is_only_a_move(before.table, table, entries):
                return _commit_move(before, table, entries, token)
    return None


def act(player: Player, game_id: UUID, action: Callable[[Table, UUID], list[Event]]) -> StoredGame:
    """`change`, by a player who must be able to see the table."""
    return change(
        game_id, lambda table, now: action(selectors.require_open_to(table, player), player.pk), player
    )


def plays_forced(player_id: UUID) -> bool:
    """For a game's first turn, whose player may have only just sat down."""
    return Player.objects.filter(pk=player_id, play_forced_cards=True).exists()


def call_bot(table: Table, now: datetime) -> None:
    """Announce the turn, once any open transaction has committed, if it is a bot's to take."""
    if turn := turns.bot_turn(table, now):
        announce = partial(signals.turn_due.send_robust, game_id=table.id, version=table.turn_version)
        transaction.on_commit(lambda: announce(Game, level=turn.level))


def _advance(before: StoredGame, decide: Decider) -> tuple[Table, list[Entry]]:
    now = clock.now()
    wishes = before.playing_forced.__contains__ if before.table.started else plays_forced
    return flow.advance(before.table, decide(before.table, now), now, wishes)


def _is_mid_game(before: Table, table: Table) -> bool:
    return before.status == table.status == "active"


def _is_only_a_move(before: Table, table: Table, entries: Sequence[Entry]) -> bool:
    return _is_mid_game(before, table) and all(_is_within_a_round(each.event) for each in entries)


def _commit_move(before: StoredGame, table: Table, entries: Sequence[Entry], token: str = "") -> StoredGame:
    if _is_followed(before, table):
        with transaction.atomic():
            stored = writing.write_move(before, table, entries, token)
            _tell_outside(before.table, table, entries)
    else:
        stored = writing.write_move(before, table, entries, token)
    _follow_up(before.table, table, entries)
    return stored


def _commit(before: StoredGame, table: Table, entries: Sequence[Entry], by: Player | None) -> StoredGame:
    mid_game = _is_mid_game(before.table, table)
    reseated = not mid_game or any(isinstance(entry.event, _SEATINGS) for entry in entries)
    with roster.acting(by) if by else roster.steady():
        writing.write(table, entries, seats=reseated)
        if before.table.status in OPEN or before.table.sealed:
            counting.count_game(table)
            seasons.count_game(table)
        if reseated or _is_followed(before, table):
            _tell_outside(before.table, table, entries)
    _follow_up(before.table, table, entries)
    return store.load(table.id) if reseated else store.moved_on(before, table)


def _is_followed(before: StoredGame, table: Table) -> bool:
    """Whether a device or a service may have to be told of the turn that the table has come to."""
    return bool(before.followed) and notices.awaited_at(table) in before.followed


def _tell_outside(before: Table, table: Table, entries: Sequence[Entry]) -> None:
    recording.change(before, table, entries)
    if table.status == "waiting":
        push.queue(seat.invited for seat in table.seats)
    elif any(isinstance(entry.event, GameStarted) for entry in entries):
        push.queue(table.arrivals)
    elif table.turn_version > before.version:
        push.queue([notices.awaited_at(table)])


def _is_within_a_round(event: Event) -> bool:
    return isinstance(event, TurnStarted | EngineEvent) and not isinstance(event, RoundScored)


def _follow_up(before: Table, table: Table, entries: Sequence[Entry]) -> None:
    turns_only = before is not table and _is_mid_game(before, table)
    if turns_only:
        concerned = {each.seats[each.turn.seat].player for each in (before, table) if each.turn}
    else:
        concerned = {*before.company, *table.company}
    wakeups.announce(table.id, entries, filter(None, concerned), turns_only=turns_only)
    if table.turn and table.turn_version == table.version:
        call_bot(table, entries[-1].at)
    if not turns_only and table.turn and any(isinstance(entry.event, GameStarted) for entry in entries):
        transaction.on_commit(lambda: _give_up_rematches(table.arrivals), robust=True)


def _give_up_rematches(players: Sequence[UUID]) -> None:
    """Nobody should wait for a rematch with someone who has begun another game."""
    seats = Seat.objects.filter(player__in=players, status="waiting", game__rematch_of__isnull=False)
    for game_id, player_id in seats.values_list("game", "player"):
        change(game_id, partial(_stand_up, player_id))


def _stand_up(player_id: UUID, table: Table, now: datetime) -> list[Event]:
    return seating.withdraw(table, player_id) if table.status == "waiting" else []
