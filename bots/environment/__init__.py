"""Spades as a PettingZoo environment. See docs/environment.md."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError("bots.environment needs PettingZoo, which the `pettingzoo` extra installs.")

from bots.environment.actions import ACTIONS
from bots.environment.game import SpadesEnv, env
from bots.environment.observations import LAYOUT, Observation
from bots.environment.strategy import AgentStrategy

raw_env = SpadesEnv

__all__ = ["ACTIONS", "LAYOUT", "AgentStrategy", "Observation", "SpadesEnv", "env", "raw_env"]
