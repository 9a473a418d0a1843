"""The bot levels, by name."""

import random
from collections.abc import Callable
from typing import TypeAlias

from bots import expert
from bots.strategies import easy, hard, medium
from games.engine import Move, SeatView

Strategy: TypeAlias = Callable[[SeatView, random.Random], Move]
"""Makes a legal move for the seat on turn. The same view and seed give the same move."""

LEVELS: dict[str, Strategy] = {
    "easy": easy.choose,
    "medium": medium.choose,
    "hard": hard.choose,
    "expert": expert.choose,
}
"""Weakest first."""
