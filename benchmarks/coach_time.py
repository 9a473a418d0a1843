"""The CPU that hints and reviews take, for one seat among `medium` players."""

import time
from datetime import UTC, datetime
from random import Random
from statistics import mean
from uuid import uuid4

from threadpoolctl import threadpool_limits

from bots import coaching
from bots.levels import LEVELS
from games import engine
from games.table import events, flow, opening, turns


def played(rounds):
    """The table, its log, and what seat 0 saw at each of its choices."""
    bags = {"bag_limit": 2} if rounds > 20 else {}  # or a long game would reach the target
    rules = engine.Rules.of(round_limit=rounds, target_score=2000, losing_score=None, **bags)
    people, now, rng, views = [uuid4() for _ in range(4)], datetime.now(UTC), Random(0), []
    table, log = opening.open_table(
        uuid4(), events.GameCreated(rules, events.Setup(), "coach", ""), people, now
    )
    while table.turn:
        view = engine.view(table.game, table.turn.seat)
        views += [view] * (view.seat == 0 and view.legal.is_a_choice)
        table, more = flow.advance(
            table, turns.move(table, people[view.seat], LEVELS["medium"](view, rng)), now
        )
        log += more
    return table, log, views


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main():
    hints = [seconds(coaching.hint, view) for view in played(3)[2]]
    print(f"{len(hints)} hints: mean {mean(hints):.2f} s, slowest {max(hints):.2f} s", flush=True)
    for rounds in (10, 200):
        table, log, _ = played(rounds)
        took = seconds(coaching.review, table.game, log, 0)
        print(f"a review of {table.game.round.number} rounds: {took:.0f} s", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
