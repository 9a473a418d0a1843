"""How the loss that the expert appraises in a level's moves compares with their loss when played out.

`bots/coaching/verdicts.py` has the constants that this fits.
"""

import argparse
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from benchmarks.review import first_rounds, interval
from bots.coaching.outcomes import play_out
from bots.coaching.verdicts import appraised
from bots.expert.search import LAST_TRICKS
from bots.levels import LEVELS

DEALS = 40
BANDS = (0, 0.5, 1, 2, 4, 8, 16, np.inf)


def gaps(decisions):
    """For each move that the net alone judges worse: its loss as appraised and played out, and the noise."""
    for view, move in decisions:
        best, *others = appraised(view)
        for other in others:
            if other.move == move and len(view.hand) > LAST_TRICKS and other.value < best.value:
                first, second = play_out(view, [best.move, move], DEALS)
                gains = first.values - second.values
                yield best.value - other.value, gains.mean(), gains.var(ddof=1), first.evidence


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--level", choices=LEVELS, default="medium")
    options = parser.parse_args()
    rounds = tqdm(list(first_rounds(options.level, "calibration", options.rounds)), disable=None)
    rows = np.array([row for decisions, _ in rounds for row in gaps(decisions)])
    print(f"{'moves':8}{'appraised':12}{'played out':16}{'its error':12}luck of a deal")
    for low, high in pairwise(BANDS):
        said, lost, luck, deals = rows[(low < rows[:, 0]) & (rows[:, 0] <= high)].T
        if len(said) > 1:
            error = max(lost.var() - (luck / deals).mean(), 0) ** 0.5
            print(
                f"{len(said):<8}{said.mean():<12.1f}{interval(lost):16}{error:<12.0f}{luck.mean() ** 0.5:.0f}"
            )
    print(f"played out, moves lose {rows[:, 1].sum() / rows[:, 0].sum():.2f} times what is appraised")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
