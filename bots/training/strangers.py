"""The other players in training. People are not copies of the policy, so half of the games seat strangers."""

import numpy as np
import torch
from torch import Tensor

from bots.expert.columns import CANDIDATE_OUTPUTS
from bots.expert.masks import Array
from bots.training.examples import MIMICKED
from bots.training.nets import Inputs, MoveScorer

# For each kind of player: the share of games in which strangers are of that kind, and the share of its
# moves that come from the policy, an earlier policy, the imitation of each level, and chance.
_PLAYERS = {
    "policy": (0.50, (1, 0, 0, 0, 0, 0)),
    "earlier": (0.16, (0, 0.99, 0, 0, 0, 0.01)),
    # Its slips teach what a bad move costs when good play follows, which is what a review reports.
    "careless": (0.11, (0.80, 0, 0.04, 0.13, 0, 0.03)),
    "easy": (0.03, (0, 0, 1, 0, 0, 0)),
    "medium": (0.07, (0, 0, 0, 1, 0, 0)),
    "hard": (0.13, (0, 0, 0, 0, 1, 0)),
}
POLICY, EARLIER, CARELESS = range(3)
KINDS = len(_PLAYERS)
STRANGE_SEATS = 0.5
"""In a game that has strangers, each seat's chance of being one in a round."""
# The levels make their best move, not one drawn by its odds, so their imitations' odds are sharpened.
MIMIC_SHARPNESS = 2


class Strangers:
    """Games with the same kind of stranger are neighbours, so that each net reads one slice of the rows."""

    def __init__(self, size: int, policy: MoveScorer, earlier: MoveScorer, mimic: MoveScorer) -> None:
        self.policy, self.earlier, self.mimic = policy, earlier, mimic
        shares, sources = zip(*_PLAYERS.values(), strict=True)
        ends = np.round(size * np.cumsum(shares)).astype(int)
        self.kind = np.searchsorted(ends, np.arange(size), side="right")
        device = policy.stem.weight.device
        self._starts = torch.tensor(ends[[POLICY, EARLIER]], device=device)
        self._sources = torch.tensor(sources, device=device)

    def seat(self, rng: np.random.Generator) -> Array:
        """By game and seat, the kind of player for one round."""
        seated: Array = self.kind[:, None] * (rng.random((len(self.kind), 4)) < STRANGE_SEATS)
        return seated

    def slices(self, games: Tensor, candidate_row: Tensor) -> list[tuple[slice, slice]]:
        """Among decisions in these games: the rows and candidates for `earlier`, and those for `mimic`."""
        rows = torch.searchsorted(games, self._starts)
        first, middle, first_candidate, middle_candidate = torch.cat(
            [rows, torch.searchsorted(candidate_row, rows)]
        ).tolist()
        return [
            (slice(first, middle), slice(first_candidate, middle_candidate)),
            (slice(middle, len(games)), slice(middle_candidate, len(candidate_row))),
        ]

    def odds(
        self, inputs: Inputs, slot: Tensor, slots: int, kind: Tensor, slices: list[tuple[slice, slice]]
    ) -> Tensor:
        """By decision and slot, the chance that a player of this kind makes that move."""
        logit = CANDIDATE_OUTPUTS["logit"]
        logits = inputs.round.new_zeros((len(slot), self._sources.shape[1]), dtype=torch.float32)
        logits[:, 0] = self.policy(inputs).candidates[:, logit]
        (rows, candidates), (mimic_rows, mimic_candidates) = slices
        if rows.stop > rows.start:
            logits[candidates, 1] = self.earlier(inputs.part(rows, candidates)).candidates[:, logit]
        if mimic_rows.stop > mimic_rows.start:
            imitated = self.mimic(inputs.part(mimic_rows, mimic_candidates)).candidates
            logits[mimic_candidates, 2:-1] = MIMIC_SHARPNESS * imitated[:, : len(MIMICKED)]
        by_slot = logits.new_full((len(kind), slots, logits.shape[1]), -torch.inf)
        by_slot[inputs.candidate_row, slot] = logits
        return (by_slot.softmax(1) * self._sources[kind][:, None]).sum(2)
