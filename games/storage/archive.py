"""Packing the logs of games that are over. `log` reads a packed one like any other."""

import logging
import time
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from games.models import Event, Game, PackedLog
from games.models.game import rules_column
from games.storage import codec, log, packing

BATCH = 50

logger = logging.getLogger(__name__)


def waiting() -> QuerySet[Game]:
    """The latest to end come first, so that no backlog keeps them waiting."""
    return Game.objects.filter(packing_due=True, ended_at__isnull=False).order_by("-ended_at")


def pack_for(seconds: float) -> int:
    """Pack for about this long, or until none is left. It gives how many it dealt with."""
    stop, count = time.monotonic() + seconds, 0
    while batch := list(waiting().values_list("pk", flat=True)[:BATCH]):
        for game_id in batch:
            pack(game_id)
            count += 1
            if time.monotonic() > stop:
                return count
    return count


def pack(game_id: UUID) -> None:
    """In one transaction, so it may be cut short or raced. Chat keeps its rows, where it can be erased."""
    game = Game.objects.filter(pk=game_id)
    version, snapshot = game.values_list("version", "snapshot").get()
    try:
        rows = [row for row in _whole_log(game_id, version) if row[3] != log.CHAT]
        packed = packing.pack(rows)
        if packing.unpack(packed) != rows:
            raise ValueError("it would not read back the same")
    except (KeyError, ValueError) as error:
        logger.error("Game %s keeps its rows, as its log is damaged (%s).", game_id, type(error).__name__)
        game.update(packing_due=False)
        return
    with transaction.atomic():
        if game.filter(packing_due=True).update(packing_due=False):
            PackedLog.objects.create(game_id=game_id, last_sequence=version, rows=packed)
            Event._base_manager.filter(game=game_id, sequence__lte=version).exclude(type=log.CHAT).delete()
            if table := codec.snapshot_if_readable(
                snapshot
            ):  # release 0.1.0 wrote these two at greater length
                game.filter(version=version).update(
                    snapshot=codec.encode_snapshot(table), rules=rules_column(table.rules)
                )


def _whole_log(game_id: UUID, version: int) -> list[codec.Row]:
    """A damaged log is left as rows, which can be mended by hand."""
    rows = log.rows(game_id, limit=version)
    if [entry.sequence for entry in codec.decode_entries(rows)] != list(range(1, version + 1)):
        raise ValueError("it has a gap")
    return rows
