"""An agent that was trained in the environment, as a strategy for the arena or for another seat."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import SupportsIndex

from bots.environment.actions import Choosing
from bots.environment.observations import Observation, observe
from games.engine import Move, SeatView


@dataclass(frozen=True)
class AgentStrategy:
    act: Callable[[Observation], SupportsIndex]
    """From an observation to an action."""

    def __call__(self, view: SeatView, rng: Random) -> Move:
        step: Move | Choosing = Choosing(view)
        while isinstance(step, Choosing):
            step = step.take(self.act(observe(step)))
        return step
