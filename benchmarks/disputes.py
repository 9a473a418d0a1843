"""Settles the test positions in which `expert` and `hard` disagree, by playing both moves out.

The unseen cards are dealt to fit the play and the bids, and experts finish the round.
"""

import argparse
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.review import interval
from bots.expert.playouts import worth_played_out
from bots.expert.policy import shipped_policy
from bots.levels import LEVELS
from tests.bots.positions import HABITS

DEALS_A_BATCH = 100


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    batches, rng = parser.parse_args().deals // DEALS_A_BATCH, np.random.default_rng(0)
    for case in HABITS["hard"]:
        for move in {LEVELS["expert"](case.view, Random(seed)) for seed in range(3)} - case.good:
            moves = [LEVELS["hard"](case.view, Random(0)), move]
            gains = [
                np.diff(
                    worth_played_out(shipped_policy(), case.view, moves, DEALS_A_BATCH, rng), axis=0
                ).mean()
                for _ in range(batches)
            ]
            print(f"{case.habit}: {move} gains {interval(gains)} points over {moves[0]}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
