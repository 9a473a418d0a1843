"""Small costs on moves that a partner would not expect. They sway close choices, and are in no value."""

import numpy as np

from bots.expert.batch import Batch
from bots.expert.columns import CARD
from bots.expert.features import Features
from bots.expert.masks import Array

# In points, while the side needs tricks and has no nil.
TRUMPS_SURE_PARTNER, THROWS_TOP_CARD, OVERTAKES_PARTNER, WASTES_HIGH_CARD = 3.0, 1.0, 0.15, 0.15


def costs(batch: Batch, inputs: Features) -> Array:
    """By candidate, in points. Only cards that are played have one."""
    needed = np.subtract(*batch.contracts())
    side_has_nil = batch.side_total(batch.nils) != 0
    matters = ((needed > 0) & (needed <= batch.tricks_left) & ~side_has_nil)[batch.rows, batch.turn]

    def column(name: str) -> Array:
        return inputs.candidates[:, CARD[name]]

    cost: Array = (
        TRUMPS_SURE_PARTNER * column("trumps_sure_partner")
        + THROWS_TOP_CARD * column("throws_top_card")
        + OVERTAKES_PARTNER * column("overtakes_partner")
        + WASTES_HIGH_CARD * (column("mine_below") > 0) * (1 - column("takes_over"))
    )
    cost *= matters[inputs.candidate_row]
    return cost
