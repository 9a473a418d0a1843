"""Committing a change to a table, with all that must follow. Every write to a game comes through here."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import IntegrityError, transaction

from accounts import roster
from accounts.models import Player
from games import selectors, signals
from games.engine.events import Event as EngineEvent
from games.engine.events import RoundScored
from games.live import wakeups
from games.models import Game
from games.records import counting
from games.storage import store
from games.storage.store import StoredGame
from games.table import flow, turns
from games.table.events import Entry, Event, TurnStarted
from games.table.state import Table
from spades_api.core import clock


@roster.steady()
def create(table: Table, entries: Sequence[Entry]) -> StoredGame:
    """Store a new game: its whole log so far, and the table that the log leads to."""
    store.insert(table, entries)
    counting.count_game(table)
    _announce(table, entries)
    return store.load(table.id)


def change(
    game_id: UUID, decide: Callable[[Table, datetime], list[Event]], by: Player | None = None
) -> StoredGame:
    """Commit the events that `decide` gives for the table as it stands, and all that follows from them.

    Of two racing changes, the log's unique (game, sequence) key lets exactly one in. The other is decided
    again on the new table, so `decide` must have no side effects.

    Only a present person's move skips the check that `by` is still a player: taking them out writes to the
    log, and so races with it.
    """
    before = store.load(game_id)
    while True:
        now = clock.now()
        wishes = before.playing_forced.__contains__ if before.table.started else plays_forced
        table, entries = flow.advance(before.table, decide(before.table, now), now, wishes)
        if not entries:
            return before
        mid_game = before.table.status == table.status == "active"
        try:
            if mid_game and all(_is_within_a_round(entry.event) for entry in entries):
                store.write_move(table, entries)
            else:
                with roster.acting(by) if by else roster.steady():
                    store.write(table, entries, seats=not mid_game)
                    counting.count_game(table)
        except IntegrityError:
            if (latest := store.load(game_id)).table.version == before.table.version:
                raise
            before = latest
        else:
            _announce(table, entries)
            return StoredGame(table, before.people) if mid_game else store.load(game_id)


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


def _is_within_a_round(event: Event) -> bool:
    return isinstance(event, TurnStarted | EngineEvent) and not isinstance(event, RoundScored)


def _announce(table: Table, entries: Sequence[Entry]) -> None:
    new_turn = table.turn if table.turn_version == table.version else None
    concerned = [table.seats[new_turn.seat].player] if new_turn else [seat.invited for seat in table.seats]
    wakeups.announce(game_id=table.id, entries=entries, players=[each for each in concerned if each])
    if new_turn:
        call_bot(table, entries[-1].at)
