"""Packing the logs of games that are over. `log` reads a packed one like any other."""

import logging
import time
from collections.abc import Iterator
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


def pack_all() -> Iterator[bool]:
    """Each step is one game, and says whether it was packed."""
    while batch := list(waiting().values_list("pk", flat=True)[:BATCH]):
        yield from map(pack, batch)


def pack_for(seconds: float) -> None:
    stop = time.monotonic() + seconds
    for _ in pack_all():
        if time.monotonic() > stop:
            return


def pack(game_id: UUID) -> bool:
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
        return False
    with transaction.atomic():
        if not game.filter(packing_due=True).update(packing_due=False):
            return False
        PackedLog.objects.create(game_id=game_id, last_sequence=version, rows=packed)
        Event._base_manager.filter(game=game_id, sequence__lte=version).exclude(type=log.CHAT).delete()
        # Release 0.1.0 wrote these two at greater length.
        if not codec.is_compressed(snapshot) and (table := codec.snapshot_if_readable(snapshot)):
            shorter = {"snapshot": codec.encode_snapshot(table), "rules": rules_column(table.rules)}
            game.filter(version=version).update(**shorter)
    return True


def _whole_log(game_id: UUID, version: int) -> list[codec.Row]:
    """A damaged log is left as rows, which can be mended by hand."""
    rows = log.rows(game_id, limit=version)
    if [entry.sequence for entry in codec.decode_entries(rows)] != list(range(1, version + 1)):
        raise ValueError("it has a gap")
    return rows
