"""The trained network, run with numpy. `bots.training.model.Network` is the form that learns."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bots.expert.features import features
from bots.expert.masks import Array
from bots.expert.options import Options, options
from bots.expert.tables import Tables

WEIGHTS = Path(__file__).with_name("weights.npz")
POINTS = 100


class Verdict(NamedTuple):
    """`logits` and `gains` are by option; `worth` is by table, for the seat on turn and those around it.

    Worth is what the round is expected to bring, and a gain is what an option adds to that, in points.
    """

    logits: Array
    gains: Array
    worth: Array

    def favourites(self, choices: Options) -> Array:
        """At each table, the move that the policy likes best."""
        order = np.lexsort((-self.logits, choices.table))
        moves: Array = choices.move[order[np.searchsorted(choices.table, np.arange(len(self.worth)))]]
        return moves


class Network:
    def __init__(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as stored:
            self._weights = {name: np.ascontiguousarray(stored[name].T, np.float32) for name in stored.files}
        self._blocks = sum(name.startswith("inner") for name in self._weights) // 2

    def _layer(self, name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return outputs

    def judge(self, tables: Tables, choices: Options) -> Verdict:
        seen, layer = features(tables, choices), self._layer
        suits = _relu(layer("suit", seen.suits.reshape(4 * len(seen.table), -1)))
        state = layer("stem", np.hstack([seen.table, suits.reshape(len(seen.table), -1)]))
        for block in range(self._blocks):
            state += layer(f"outer.{block}", _relu(layer(f"inner.{block}", _relu(state))))
        state = _relu(state)
        scored = layer("option", np.hstack([seen.options, suits[4 * choices.table + seen.option_suit]]))
        scored = _relu(scored + layer("context", state)[choices.table])
        scores = layer("option_out", _relu(layer("judge", scored)))
        return Verdict(scores[:, 0], POINTS * scores[:, 1], POINTS * layer("table_out", state)[:, :4])

    def play(self, tables: Tables, until: int) -> None:
        """Make the policy's favourite move for every seat, up to the given step of the round."""
        while tables.step < until:
            choices = options(tables)
            tables.move(self.judge(tables, choices).favourites(choices))


def _relu(values: Array) -> Array:
    positive: Array = np.maximum(values, 0)
    return positive


@cache
def shipped() -> Network:
    return Network(WEIGHTS)
