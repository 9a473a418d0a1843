"""Choices about cards not yet seen: blind bids and a new deal. They are judged on imagined deals."""

from functools import partial

import numpy as np

from bots.expert.batch import Batch
from bots.expert.candidates import Candidates
from bots.expert.contest import LEAST_EFFORT, contest
from bots.expert.masks import Array
from bots.expert.playouts import just_after, redealt, seat_in_batch, worth_played_out
from bots.expert.policy import Policy
from games.engine import Blind, BlindBid, Move, SeatView

FIRST_DEALS, MORE_DEALS, REDEALS = 24, 96, 96
BLIND_BIDS_TRIED = 2


def blind_values(
    policy: Policy, view: SeatView, effort: float, rng: np.random.Generator
) -> dict[Move, float]:
    """The policy sees too few blind bids to know their worth, so it only says which ones to play out."""
    moves = view.legal.moves
    batch = just_after(policy, view, moves, FIRST_DEALS, rng)
    policy.play(batch, batch.seats + 1)
    worth = _worth(policy, batch, seat_in_batch(view)).reshape(len(moves), -1).mean(axis=1)
    values: dict[Move, float] = dict(zip(moves, worth.tolist(), strict=True))
    if effort < LEAST_EFFORT or len(moves) == 1:
        return values
    bids = sorted(map(BlindBid, view.legal.blind_bids), key=lambda bid: -values[bid])
    tried: list[Move] = [*map(Blind, view.legal.blind), *bids[:BLIND_BIDS_TRIED]]
    gains, _ = contest(
        partial(worth_played_out, policy, view, rng=rng), tried, FIRST_DEALS, int(effort * MORE_DEALS)
    )
    played: dict[Move, float] = dict(zip(tried, (values[tried[0]] + gains).tolist(), strict=True))
    # The other bids stay as far behind the last one tried as the policy put them.
    return {
        move: played.get(move, value + played[tried[-1]] - values[tried[-1]])
        for move, value in values.items()
    }


def redeal_value(policy: Policy, view: SeatView, rng: np.random.Generator) -> float:
    return float(_worth(policy, redealt(view, REDEALS, rng), seat_in_batch(view)).mean())


def _worth(policy: Policy, batch: Batch, seat: int) -> Array:
    """What the round is expected to bring a seat, as the one on turn sees it."""
    nothing = np.zeros(0, int)
    estimates = policy.estimate(batch, Candidates(nothing, nothing, nothing))
    worth: Array = estimates.worth[batch.seats_from_turn == seat]
    return worth
