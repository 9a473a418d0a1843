"""Times the routes and commands that the last release lacked. It fails if a story for one is missing."""

import argparse
import contextlib
import sys
import time
from dataclasses import dataclass, field

from benchmarks import scratch

# isort: split
from django.core.cache import cache
from django.db import transaction
from django.test import TestCase

from benchmarks.routes import data, steps
from benchmarks.routes.stories import STORIES
from spades_api.core import clock

SCALES = data.SMALL, data.LARGE
MOST_TURNS, ENOUGH_SECONDS = 7, 2


@dataclass
class Timing:
    database: object
    step: steps.Step
    times: list[float] = field(default_factory=list)
    queries: int = 0

    def run(self):
        """With all that a commit would set off, but for the flush to disk."""
        scratch.use(self.database)
        cache.clear()
        self.queries, began = 0, time.perf_counter()
        with self.database.execute_wrapper(self._count), TestCase.captureOnCommitCallbacks(execute=True):
            answer = self.step.run()
        self.database.check_constraints()
        self.times.append(1000 * (time.perf_counter() - began))
        return answer

    def _count(self, execute, sql, *rest):
        self.queries += "SAVEPOINT" not in sql
        return execute(sql, *rest)

    @property
    def ms(self):
        return min(self.times)  # Other work on the machine only ever adds time.


@contextlib.contextmanager
def undone(database):
    scratch.use(database)
    with transaction.atomic():
        try:
            yield
        finally:
            scratch.use(database)
            transaction.set_rollback(True)


def by_turns(timings):
    """The databases take turns, to share any drift in speed. Only the last turn's writes stay."""
    enough = time.monotonic() + ENOUGH_SECONDS
    for _ in range(MOST_TURNS - 1):
        for timing in timings:
            with undone(timing.database):
                timing.run()
        if time.monotonic() > enough:
            break
    return [timing.run() for timing in timings]


def tell(story, databases):
    """Each step's timings, on each database."""
    with contextlib.ExitStack() as stack:
        for database in databases:
            stack.enter_context(undone(database))
        tellings, answers = [story(scale) for scale in SCALES], [None] * len(SCALES)
        while True:
            timings = []
            for database, telling, answer in zip(databases, tellings, answers, strict=True):
                scratch.use(database)
                with contextlib.suppress(StopIteration):
                    timings.append(Timing(database, telling.send(answer)))
            if not timings:
                return
            answers = by_turns(timings)
            yield timings


def report(stories, databases):
    """Print a row for each step, and give their names."""
    print("| Step | Queries | Small, ms | Large, ms | Ratio |\n|---|---|---|---|---|")
    timed = set()
    for story in stories:
        for small, large in tell(story, databases):
            figures = f"{small.ms:.1f} | {large.ms:.1f} | {large.ms / small.ms:.1f}"
            print(f"| {small.step} | {small.queries}, {large.queries} | {figures} |", flush=True)
            timed.add(small.step.name)
    return timed


def main():
    known = {story.__name__: story for story in STORIES}
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("stories", nargs="*", choices=known, help="by default, all")
    chosen, now = cli.parse_args().stories, clock.now()
    clock.now = lambda: now
    with scratch.databases(len(SCALES)) as databases:
        for database, scale in zip(databases, SCALES, strict=True):
            scratch.use(database)
            data.build(scale)
        timed = report([known[name] for name in chosen or known], databases)
    if not chosen and (missing := steps.required() - timed):
        sys.exit(f"No story times these: {', '.join(sorted(missing))}")


if __name__ == "__main__":
    main()
