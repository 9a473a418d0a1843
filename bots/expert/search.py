"""Where playing out imagined deals does better than the policy alone. docs/expert.md has the measurements."""

from collections.abc import Sequence

import numpy as np

from bots.expert.batch import OPPOSITE, Batch
from bots.expert.masks import Array
from bots.expert.playouts import just_after, played_out, round_worth, seat_in_batch
from bots.expert.policy import Policy
from games.engine import Bid, Move, SeatView

BIDS_TRIED, DEALS_PLAYED = 3, 48
FEWEST_DEALS = 16
"""Fewer would add more luck than knowledge."""
# A finish is close when made contracts would leave a side this near the target and the lead this small.
NEAR_TARGET, SMALL_LEAD = 5, 25


def close_finish(position: Batch, bid: int) -> bool:
    """Whether this is the round's last bid, and the game would then hang on a trick or two."""
    seat = position.seats - 1
    if position.step != seat:
        return False
    after = position.repeated()
    after.move(np.array([bid]))
    scores = after.scores_and_bags(made=np.ones((1, 4), bool))[0][0, : position.seats]
    own_side = [seat, OPPOSITE[seat]] if position.rules["partners"][0] else [seat]
    lead = scores[seat] - np.delete(scores, own_side).max()
    return bool(scores.max() >= position.rules["target_score"][0] - NEAR_TARGET and abs(lead) <= SMALL_LEAD)


def played_gains(
    policy: Policy, view: SeatView, moves: Sequence[Move], count: int, rng: np.random.Generator
) -> Array:
    """By move and deal, the points that it gains over the first move."""
    finished = played_out(policy, just_after(policy, view, moves, count, rng))
    worth: Array = round_worth(policy, finished)[:, seat_in_batch(view)].reshape(len(moves), count)
    gains: Array = worth - worth[0]
    return gains


def search(
    policy: Policy,
    view: SeatView,
    position: Batch,
    gains: dict[Move, float],
    effort: float,
    rng: np.random.Generator,
) -> dict[Move, float]:
    """Better figures for some of `gains`, which are the policy's for each distinct move, favourite first."""
    moves, count = list(gains)[:BIDS_TRIED], int(effort * DEALS_PLAYED)
    if (
        len(moves) < 2
        or count < FEWEST_DEALS
        or not isinstance(moves[0], Bid)
        or not close_finish(position, moves[0].bid)
    ):
        return {}
    # The bid that overtakes may be one that the policy has not thought of.
    moves += [bolder for bolder in [Bid(moves[0].bid + 1)] if bolder in gains and bolder not in moves]
    played = played_gains(policy, view, moves, count, rng)
    return dict(zip(moves, (played.mean(axis=1) - played.std(axis=1) / count**0.5).tolist(), strict=True))
