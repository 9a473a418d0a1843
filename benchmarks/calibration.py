"""How the loss that the expert appraises in a level's moves compares with their loss when played out.

`bots/coaching/verdicts.py` has the constants that this fits.
"""

import argparse
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import trange

from benchmarks.review import first_round, interval
from bots.coaching.outcomes import play_out
from bots.coaching.verdicts import appraised
from bots.levels import LEVELS

DEALS = 40
BANDS = (0, 0.5, 1, 2, 4, 8, 16, np.inf)


def gaps(level, secret):
    """For each move that is not the expert's: its loss as appraised and as played out, and the noise."""
    for view, move in first_round(level, secret)[0]:
        best, *others = appraised(view)
        for other in others:
            if other.move == move and not other.proof and other.value < best.value:
                first, second = play_out(view, [best.move, move], DEALS)
                gains = first.values - second.values
                yield best.value - other.value, gains.mean(), gains.var(ddof=1), first.evidence


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--level", choices=LEVELS, default="medium")
    options = parser.parse_args()
    rounds = trange(options.rounds, leave=False, disable=None)
    rows = np.array([row for number in rounds for row in gaps(options.level, f"calibration/{number}")])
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
