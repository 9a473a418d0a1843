"""Counting a game toward its players' stats and ratings, in the transaction that ends it."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from django.db.models import Q

from accounts.models import Player
from games import log
from games.models import Game, Partnership, Rating, Result, Seat, Stats
from games.records import ledger, outcomes
from games.table import rounds
from games.table.state import OPEN, Table


def count(table: Table) -> None:
    """Counting a game again changes nothing."""
    if not outcomes.counts(table):
        return
    seated = Player.objects.filter(pk__in=[seat.player for seat in table.seats if seat.player])
    is_guest = dict(seated.values_list("pk", "is_guest"))
    _lock(is_guest)
    unregistered = [
        n for n, seat in enumerate(table.seats) if seat.player and is_guest.get(seat.player, True)
    ]
    # The id is drawn under the locks, so a player's results are numbered as they took effect.
    _, fresh = Result.objects.get_or_create(game_id=table.id, defaults={"unregistered": unregistered})
    if not fresh:
        return
    book = ledger.Ledger(_rows_at_stake(table, list(is_guest)))
    book.add(table, [entry.event for entry in log.read(table.id, only=rounds.NEEDS)], unregistered)
    for model in ledger.KEYS:
        ledger.save(model, book.rows(model, is_guest))


def hold_games_of(player_id: UUID) -> None:
    """Lock a leaving player's open games, before any record, as every ending does.

    None can then end elsewhere and write rows for a player whom this transaction deletes.
    """
    theirs = Seat.objects.filter(player=player_id, status__in=OPEN).values("game")
    list(Game.objects.filter(pk__in=theirs).order_by("pk").select_for_update(no_key=True).values_list("pk"))


def _lock(players: Iterable[UUID]) -> None:
    """A player's overall totals are the lock on all their records. An upsert takes it even for a newcomer.

    Taking them in order keeps two games that share players from deadlocking.
    """
    Stats.objects.bulk_create(
        [Stats(player_id=player) for player in sorted(players)],
        update_conflicts=True,
        unique_fields=["player", "mode", "opponents"],
        update_fields=["mode"],
    )


def _rows_at_stake(table: Table, players: list[UUID]) -> Iterator[ledger.Row]:
    mode = table.rules.mode
    yield from Stats.objects.filter(player__in=players, mode__in=("", mode))
    if mode == "partnership":
        yield from Partnership.objects.filter(Q(partner__in=players) | Q(partner=None), player__in=players)
    if table.setup.rated:
        yield from Rating.objects.filter(player__in=players, mode=mode)
