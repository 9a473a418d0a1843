"""The expert's moves, and the values behind hints and reviews."""

import random
from dataclasses import dataclass

import numpy as np

from bots.expert import masks
from bots.expert.batch import ME, Batch
from bots.expert.blind import blind_values, pass_values
from bots.expert.candidates import Candidates, candidates_of
from bots.expert.policy import Policy, shipped_policy
from bots.expert.position import as_masks, card_numbers, position_of
from bots.expert.search import BIDS_TRIED, bid_gains, close_finish
from bots.strategies import hard
from games.engine import Bid, Move, Pass, Play, Rules, SeatView

# The edge of the rules that the policy can be trusted with.
MAX_BAG_PENALTY, MAX_PENALTY_A_BAG, MAX_MINIMUM_BID = 200, 20, 8


@dataclass(frozen=True, slots=True)
class Appraisal:
    """A move, and what the round is expected to be worth to the mover's side after it.

    The value is in points of lead over the rivals, weighted by what they do to the chance of winning
    the game: a bag counts against a side, and a point that decides the game counts for many. Zero is an
    average round from this score. Compare values within one decision.
    """

    move: Move
    value: float


def choose(view: SeatView, rng: random.Random, policy: Policy | None = None) -> Move:
    """The expert's move for the seat on turn. The same view and seed give the same move."""
    if len(moves := view.legal.moves) == 1:
        return moves[0]
    return appraise(view, rng, policy)[0].move if trained_for(view.rules) else hard.choose(view, rng)


def appraise(view: SeatView, rng: random.Random, policy: Policy | None = None) -> list[Appraisal]:
    """Every legal move, best first, judged from this view alone. Off turn there are none."""
    moves = view.legal.moves
    if not moves:
        return []
    policy, position = policy or shipped_policy(), position_of(view)
    if view.phase in ("bidding", "playing"):
        return _bids_or_cards(policy, view, position, rng)
    if view.phase == "blind":
        values = blind_values(policy, position, view.rules.blind_nil_pass, _numpy_rng(rng))
    else:
        pairs = np.array([as_masks(view.rules.pack, move.cards) for move in moves if isinstance(move, Pass)])
        values = pass_values(policy, position, pairs, _numpy_rng(rng))
    return sorted(map(Appraisal, moves, values.tolist()), key=lambda each: -each.value)


def trained_for(rules: Rules) -> bool:
    """False for bag penalties and minimum bids so far beyond any in training that `hard` is safer."""
    if rules.bag_limit and rules.bag_penalty > min(MAX_BAG_PENALTY, MAX_PENALTY_A_BAG * rules.bag_limit):
        return False
    return rules.minimum_bid <= MAX_MINIMUM_BID


def _numpy_rng(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def _bids_or_cards(policy: Policy, view: SeatView, position: Batch, rng: random.Random) -> list[Appraisal]:
    candidates, moves_of = _candidates(view, position)
    logits, gains, worth, *_ = policy.estimate(position, candidates)
    # The logits tell close moves apart better than the gains do, so no move may outrank the favourite.
    gains = np.minimum(gains - gains[logits.argmax()], 0)
    liked = np.argsort(-logits)[:BIDS_TRIED]
    if len(liked) > 1 and close_finish(position, candidates.move[liked[0]]):
        gains[liked] = bid_gains(policy, position, candidates.move[liked], _numpy_rng(rng))
    values = (worth[0, ME] + gains).tolist()
    return [Appraisal(move, values[at]) for at in np.lexsort((-logits, -gains)) for move in moves_of[at]]


def _candidates(view: SeatView, position: Batch) -> tuple[Candidates, list[list[Move]]]:
    """The candidates, and the legal moves that each stands for."""
    if position.bidding:
        bids = np.array(view.legal.bids)
        zeros = np.zeros_like(bids)
        return Candidates(zeros, bids, zeros), [[Bid(bid)] for bid in view.legal.bids]
    candidates, number = candidates_of(position), card_numbers(view.rules.pack)
    suits = masks.suit_of(candidates.move).tolist()
    # Each candidate's equal cards, as a bit for each card number.
    groups = [equals << 16 * suit for equals, suit in zip(candidates.equals.tolist(), suits, strict=True)]
    return candidates, [
        [Play(card) for card in view.legal.cards if group >> number[card] & 1] for group in groups
    ]
