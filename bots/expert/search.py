"""Plays out imagined deals where that does better than the policy alone. docs/expert.md has the figures."""

from itertools import islice

import numpy as np

from bots.expert.batch import OPPOSITE, Batch
from bots.expert.contest import contest
from bots.expert.playouts import worth_played_out
from bots.expert.policy import Policy
from games.engine import Bid, Move, SeatView

LAST_TRICKS = 6
"""Earlier than these, the luck of the deals that there is time for outweighs what they show."""
CARDS_TRIED, BIDS_TRIED = 4, 3
HOPELESS = -15
"""A card that the policy thinks so much worse than its favourite is not tried."""
FIRST_DEALS, MORE_DEALS_FOR_A_CARD, MORE_DEALS_FOR_A_BID = 24, 72, 40
LEAST_EFFORT = 0.2
POLICY_ERROR = 6
"""In points, how far out the policy usually is about a move that it thinks as good as its favourite."""
TRUST = 0.75
"""The most that play-outs count for. The real cards do not lie quite as the imagined ones do."""
# A finish is close when made contracts would leave a side this near the target and the lead this small.
NEAR_TARGET, SMALL_LEAD = 5, 25


def search(
    policy: Policy,
    view: SeatView,
    position: Batch,
    gains: dict[Move, float],
    effort: float,
    rng: np.random.Generator,
) -> dict[Move, float]:
    """Better figures for some of `gains`, which are the policy's for each distinct move, favourite first."""
    moves = _worth_trying(position, gains) if effort >= LEAST_EFFORT else []
    if len(moves) < 2:
        return {}
    more = int(effort * (MORE_DEALS_FOR_A_BID if position.bidding else MORE_DEALS_FOR_A_CARD))
    _, played, variances = contest(
        lambda some, count: worth_played_out(policy, view, some, count, rng), moves, FIRST_DEALS, more
    )
    expected = np.array([gains[move] for move in moves])
    doubt = (POLICY_ERROR - expected) ** 2
    weight = TRUST * doubt / (doubt + variances)
    return dict(zip(moves, (expected + weight * (played - expected)).tolist(), strict=True))


def _worth_trying(position: Batch, gains: dict[Move, float]) -> list[Move]:
    favourite = next(iter(gains))
    if position.playing and position.tricks_left <= LAST_TRICKS:
        return [move for move, gain in gains.items() if gain > HOPELESS][:CARDS_TRIED]
    if isinstance(favourite, Bid) and close_finish(position, favourite.bid):
        # The bid that overtakes may be one that the policy has not thought of.
        bolder = (
            move for move in map(Bid, range(favourite.bid + 1, position.hand_size + 1)) if move in gains
        )
        overtaking = (move for move in bolder if _if_all_made(position, move.bid)[1] > 0)
        tried = {*islice(gains, BIDS_TRIED), *islice(overtaking, 1)}
        return [move for move in gains if move in tried]
    return []


def close_finish(position: Batch, bid: int) -> bool:
    """Whether this is the round's last bid, and the game would then hang on a trick or two."""
    if position.step != position.seats - 1:
        return False
    highest, lead = _if_all_made(position, bid)
    return bool(highest >= position.rules["target_score"][0] - NEAR_TARGET and abs(lead) <= SMALL_LEAD)


def _if_all_made(position: Batch, bid: int) -> tuple[int, int]:
    """The highest score, and the last bidder's lead, if it bids this and every side makes its bid exactly."""
    seat, after = position.seats - 1, position.repeated()
    after.move(np.array([bid]))
    scores = after.scores_and_bags(made=np.ones((1, 4), bool))[0][0, : position.seats]
    own_side = [seat, OPPOSITE[seat]] if position.rules["partners"][0] else [seat]
    return int(scores.max()), int(scores[seat] - np.delete(scores, own_side).max())
