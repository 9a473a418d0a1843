"""The weights of `weights.toml`, which `fitting` writes."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from games.engine import SeatView

Traits = dict[str, float]
"""Facts about a hand or a card, by name. Each counts by the weight of the same name."""
Section = dict[str, dict[str, float]]
"""Weights by aim, then by trait."""

PATH = Path(__file__).with_name("weights.toml")
WEIGHTS: dict[str, Section] = tomllib.loads(PATH.read_text(encoding="utf-8"))
"""By section: a kind of game, and whether to bid, lead or follow."""


def play_section(view: SeatView) -> str:
    game = "two-player" if view.rules.players == 2 else view.rules.mode
    return f"{game}-{'follow' if view.trick else 'lead'}"


def bid_section(view: SeatView) -> str:
    rules = view.rules
    if rules.bidding == "suicide":
        return "suicide-bid"
    if rules.nil_pass:
        return "nil-pass-bid"
    return {2: "two-player-bid", 3: "three-player-bid"}.get(rules.players, f"{rules.mode}-bid")


def weighted_sum(weights: Mapping[str, float], traits: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0) * value for name, value in traits.items()])
