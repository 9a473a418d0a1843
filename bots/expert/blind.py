"""Choices about cards not yet seen: blind bids and a new deal. The policy values imagined deals for them."""

from collections.abc import Sequence

import numpy as np

from bots.expert.batch import Batch
from bots.expert.candidates import Candidates
from bots.expert.contest import contest
from bots.expert.masks import Array
from bots.expert.playouts import just_after, redealt, seat_in_batch
from bots.expert.policy import Policy
from games.engine import Move, SeatView

FIRST_DEALS, MORE_DEALS, REDEALS = 32, 160, 96


def blind_values(
    policy: Policy, view: SeatView, effort: float, rng: np.random.Generator
) -> dict[Move, float]:
    def worth_of(moves: Sequence[Move], count: int) -> Array:
        """Each deal is judged after the bids, any pass and the first lead."""
        batch = just_after(policy, view, moves, count, rng)
        policy.play(batch, batch.seats + 1)
        return _worth(policy, batch, seat_in_batch(view)).reshape(len(moves), count)

    looking, gains, _ = contest(worth_of, view.legal.moves, FIRST_DEALS, int(effort * MORE_DEALS))
    return dict(zip(view.legal.moves, (looking + gains).tolist(), strict=True))


def redeal_value(policy: Policy, view: SeatView, rng: np.random.Generator) -> float:
    return float(_worth(policy, redealt(view, REDEALS, rng), seat_in_batch(view)).mean())


def _worth(policy: Policy, batch: Batch, seat: int) -> Array:
    """What the round is expected to bring a seat, as the one on turn sees it."""
    nothing = np.zeros(0, int)
    estimates = policy.estimate(batch, Candidates(nothing, nothing, nothing))
    worth: Array = estimates.worth[batch.seats_from_turn == seat]
    return worth
