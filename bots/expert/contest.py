"""Compares moves on the same imagined deals, and spends the most on those that are hardest to tell apart."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bots.expert.masks import Array
from games.engine import Move

LEAST_EFFORT = 0.2
"""With less, nothing is played out."""
MOST_IN_DOUBT = 3
STANDARD_ERRORS = 2
"""A move that is this far behind on the first deals gets no more."""


class Contest(NamedTuple):
    gains: Array
    """By move, its mean gain over the first."""
    variances: Array
    """Of those means."""


def contest(
    worth_of: Callable[[Sequence[Move], int], Array], moves: Sequence[Move], first: int, more: int
) -> Contest:
    """`worth_of` takes some moves and a number of deals, and gives the worth of each move on each deal."""
    worth = worth_of(moves, first)
    gains, ranked = list(worth - worth[0]), np.argsort(-worth.mean(axis=1))
    behind = worth[ranked[0]] - worth
    near = behind.mean(axis=1) < STANDARD_ERRORS * behind.std(axis=1) / first**0.5
    if more and near.any():
        again = sorted({0, ranked[0], *ranked[near[ranked]][: MOST_IN_DOUBT - 1]})
        worth = worth_of([moves[at] for at in again], more)
        for at, further in zip(again, worth - worth[0], strict=True):
            gains[at] = np.r_[gains[at], further]
    means, variances = np.array([(each.mean(), each.var() / len(each)) for each in gains]).T
    return Contest(means, variances)
