import logging
import random
from uuid import UUID

from celery import shared_task
from django.utils import timezone

from bots.levels import LEVELS
from bots.thinking import lane_of
from games import engine, store
from games.services import moves
from games.table import turns

logger = logging.getLogger(__name__)


@shared_task
def take_turn(game_id: str, version: int) -> None:
    """Move for the turn that began at `version`. If that turn has passed, this does nothing."""
    table = store.load(UUID(game_id)).table
    turn = turns.bot_turn(table, timezone.now())
    if turn is None or table.turn_version != version:
        return
    view = engine.view(table.game, turn.seat)
    try:
        move = lane_of(turn.level).think(LEVELS[turn.level], view, random.Random(f"{game_id}/{version}"))
        if move not in view.legal.moves:
            raise ValueError("The move is not legal.")
    except Exception:
        logger.exception(
            "The %s bot failed in game %s, so it makes its first legal move.", turn.level, game_id
        )
        move = view.legal.moves[0]
    moves.make_for_bot(game_id=table.id, version=version, move=move)
