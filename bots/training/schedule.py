"""The settings that change over a run. Weights on rewards are in hundreds of points."""

from dataclasses import dataclass

import numpy as np

from bots.expert.worth import GAME_WEIGHT


@dataclass(frozen=True)
class Schedule:
    progress: float
    """From 0 at the start of the run to 1 at its end."""
    hold: float = 0
    """How hard the policy is held to the one that the run started from, under the rules that it knew."""

    def _between(self, points: dict[float, float]) -> float:
        return float(np.interp(self.progress, list(points), list(points.values())))

    @property
    def learning_rate(self) -> float:
        return self._between({0: 1.5e-3, 0.1: 9e-4, 1: 5e-6})

    @property
    def policy_pace(self) -> float:
        """The share of that rate that the policy has. It waits until the new critic can teach it."""
        return self._between({0.01: 0, 0.05: 0.7})

    @property
    def entropy(self) -> float:
        """The weight of the bonus for spreading the odds over several moves."""
        return self._between({0: 0.01, 0.2: 0.006, 0.6: 0.004, 1: 0.0015})

    @property
    def barrier(self) -> float:
        """The weight of a log barrier. It keeps every move in occasional use, so its value stays known."""
        return self._between({0: 3e-4, 0.2: 1e-4, 1: 2e-5})

    @property
    def nil_barrier(self) -> float:
        """The same for nil, which under a new rule might die out before the policy learned to play one."""
        return self._between({0: 0.004, 0.4: 0})

    @property
    def game_weight(self) -> float:
        """How much of the reward is the chance of winning the game. The rest is points."""
        return self._between({0.05: 0, 0.25: GAME_WEIGHT})
