"""Choices about cards not yet seen: blind bids and a new deal. The policy values imagined deals for them."""

import numpy as np

from bots.expert.batch import Batch
from bots.expert.candidates import Candidates
from bots.expert.masks import Array
from bots.expert.playouts import just_after, redealt, seat_in_batch
from bots.expert.policy import Policy
from games.engine import Move, SeatView

FIRST_DEALS, MORE_DEALS, REDEALS = 24, 160, 96
MOST_CONTENDERS = 3
STANDARD_ERRORS = 2.5
"""A choice that is this far behind on the first deals gets no more."""


def blind_values(
    policy: Policy, view: SeatView, effort: float, rng: np.random.Generator
) -> dict[Move, float]:
    """A few deals for every choice, and more for those that they leave in doubt."""
    moves = view.legal.moves
    first = _worth_of_each(policy, view, moves, FIRST_DEALS, rng)
    values = first.mean(axis=1)
    behind = first[values.argmax()] - first
    in_doubt = behind.mean(axis=1) <= STANDARD_ERRORS * behind.std(axis=1) / FIRST_DEALS**0.5
    contenders = [at for at in np.argsort(-values) if in_doubt[at]][:MOST_CONTENDERS]
    if len(contenders) > 1 and (count := int(effort * MORE_DEALS)):
        more = _worth_of_each(policy, view, tuple(moves[at] for at in contenders), count, rng)
        better = np.hstack([first[contenders], more]).mean(axis=1)
        # The rest stay as far behind the best as they were, whatever the luck of the first deals.
        values += better.max() - values.max()
        values[contenders] = better
    return dict(zip(moves, values.tolist(), strict=True))


def redeal_value(policy: Policy, view: SeatView, rng: np.random.Generator) -> float:
    return float(_worth(policy, redealt(view, REDEALS, rng), seat_in_batch(view)).mean())


def _worth_of_each(
    policy: Policy, view: SeatView, moves: tuple[Move, ...], count: int, rng: np.random.Generator
) -> Array:
    """By move and deal. Each is judged after the bids, any pass and the first lead."""
    batch = just_after(policy, view, moves, count, rng)
    policy.play(batch, batch.seats + 1)
    return _worth(policy, batch, seat_in_batch(view)).reshape(len(moves), count)


def _worth(policy: Policy, batch: Batch, seat: int) -> Array:
    """What the round is expected to bring a seat, as the one on turn sees it."""
    nothing = np.zeros(0, int)
    estimates = policy.estimate(batch, Candidates(nothing, nothing, nothing))
    worth: Array = estimates.worth[batch.seats_from_turn == seat]
    return worth
