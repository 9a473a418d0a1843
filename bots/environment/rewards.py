"""What a scored round earns each side."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

Reward: TypeAlias = Literal["result", "points", "lead"]


def rewards(kind: str, points: Sequence[int], winners: Sequence[int]) -> list[float]:
    """`winners` are the sides that share the episode, if this round ends it.

    >>> rewards("result", [40, -30, 20], [0]), rewards("lead", [40, -30, 20], [])
    ([1.0, -0.5, -0.5], [45.0, -60.0, 15.0])
    """
    if kind == "points":
        return [float(each) for each in points]
    if kind == "lead":
        return _leads(points)
    return _leads([1 / len(winners) if side in winners else 0 for side in range(len(points))])


def _leads(values: Sequence[float]) -> list[float]:
    """Each less the mean of the others, so that they sum to zero."""
    return [(len(values) * value - sum(values)) / (len(values) - 1) for value in values]
