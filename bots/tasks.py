import contextlib
import random
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from uuid import UUID

import msgspec
from celery import shared_task
from prometheus_client import Histogram

from bots import coaching, expert, habits, thinking
from bots.dispatch import Repeatable
from bots.levels import LEVELS
from bots.models import Advice
from games import engine
from games.services import moves
from games.storage import log, store
from games.table import history, turns
from spades_api.core import clock, trouble
from spades_api.core.chores import every

ADVICE_LIFE = timedelta(days=7)
UNDERSTUDY = "medium"
"""Moves for a level that fails. It is cheap enough to run in the worker itself."""
FULL_EFFORT_WAIT, NO_EFFORT_WAIT = 0.25, 1.0
"""Seconds. A turn that waited longer than the first has others behind it, so the expert thinks less."""
FAILED = "failed"
"""The result of advice that could not be worked out."""
WAIT_SECONDS = Histogram(
    "spades_bot_wait_seconds", "From a bot's turn until a worker takes it up.", ["level"]
)
THINK_SECONDS = Histogram("spades_bot_think_seconds", "How long a bot takes to choose.", ["level"])


@shared_task(base=Repeatable)
def take_turn(game_id: str, version: int) -> None:
    """Move for the turn that began at `version`. If that turn has passed, this does nothing."""
    table, now = store.load(UUID(game_id)).table, clock.now()
    turn = turns.bot_turn(table, now)
    if turn is None or table.turn_version != version:
        return
    waited = (now - turn.since).total_seconds()
    WAIT_SECONDS.labels(turn.level).observe(waited)
    with THINK_SECONDS.labels(turn.level).time():
        view, rng = engine.view(table.game, turn.seat), random.Random(f"{game_id}/{version}")
        move = _choose(turn.level, view, rng, waited)
    moves.make_for_bot(game_id=table.id, version=version, move=move)


def effort_after(waited: float) -> float:
    return min(max((NO_EFFORT_WAIT - waited) / (NO_EFFORT_WAIT - FULL_EFFORT_WAIT), 0), 1)


def _choose(level: str, view: engine.SeatView, rng: random.Random, waited: float) -> engine.Move:
    """A game never hangs on a bot: whatever goes wrong, a legal move is made, and a sensible one."""
    legal = view.legal.moves
    if len(legal) == 1:
        return legal[0]
    strategy = partial(expert.choose, effort=effort_after(waited)) if level == "expert" else LEVELS[level]
    with trouble.watch(f"The {level} bot"):
        return _legal(thinking.lane_of(level).think(strategy, view, rng), view)
    with trouble.watch(f"Standing in for a failed bot with {UNDERSTUDY}"):
        return _legal(LEVELS[UNDERSTUDY](view, rng), view)
    return next(move for move in legal if move not in (engine.Bid(0), engine.Blind(nil=True)))


def _legal(move: engine.Move, view: engine.SeatView) -> engine.Move:
    if move not in view.legal.moves:
        raise ValueError("The move is not legal.")
    return move


@shared_task(base=Repeatable)
def give_hint(game_id: str, seat: int) -> None:
    for advice in Advice.objects.filter(game=UUID(game_id), seat=seat, kind="hint", result__isnull=True):
        with _owning_up(advice):
            table = store.load(advice.game_id).table
            if table.turn and table.turn_version == advice.version:
                _answer(advice, thinking.EXPERT.think(coaching.hint, engine.view(table.game, seat)))


@shared_task(base=Repeatable)
def write_review(game_id: str, seat: int) -> None:
    for advice in Advice.objects.filter(game=UUID(game_id), seat=seat, kind="review", result__isnull=True):
        with _owning_up(advice):
            stored, played = store.load(advice.game_id), log.read(advice.game_id, only=history.NEEDS)
            findings = thinking.SLOW.think(coaching.review, stored.table.game, played, seat)
            habits.record(stored, seat, findings)
            _answer(advice, findings)


@contextlib.contextmanager
def _owning_up(advice: Advice) -> Iterator[None]:
    """Store a failure, or its player would go on asking, and the worker on failing, without end."""
    try:
        yield
    except Exception:
        _answer(advice, FAILED)
        raise


def _answer(advice: Advice, result: object) -> None:
    unchanged = Advice.objects.filter(pk=advice.pk, version=advice.version)
    unchanged.update(result=msgspec.to_builtins(result), asked_at=clock.now())


@every(3600, queue="slow")
def prune_advice() -> None:
    Advice.objects.filter(asked_at__lt=clock.now() - ADVICE_LIFE).delete()
