"""The expert's moves, and the values behind hints and reviews."""

import random
from dataclasses import dataclass

import numpy as np

from bots.expert.blind import blind_values, pass_values
from bots.expert.network import shipped
from bots.expert.options import Options, options
from bots.expert.position import as_masks, numbers, position
from bots.expert.search import BIDS_TRIED, bid_gains, close_finish
from bots.expert.tables import Tables
from bots.strategies import hard
from games.engine import Bid, Move, Pass, Play, Rules, SeatView

MOST_PENALTY, MOST_A_BAG, HIGHEST_MINIMUM = 200, 20, 8


@dataclass(frozen=True, slots=True)
class Appraisal:
    """A move, and what the round is expected to be worth to the mover's side after it.

    The value is in points of lead over the rivals, weighted by what they do to the chance of winning
    the game: a bag counts against a side, and a point that decides the game counts for many. Zero is an
    average round from this score. Compare values within one decision.
    """

    move: Move
    value: float


def choose(view: SeatView, rng: random.Random) -> Move:
    """The expert's move for the seat on turn. The same view and seed give the same move."""
    if len(moves := view.legal.moves) == 1:
        return moves[0]
    return appraise(view, rng)[0].move if trained_for(view.rules) else hard.choose(view, rng)


def appraise(view: SeatView, rng: random.Random) -> list[Appraisal]:
    """Every legal move, best first, judged from this view alone. Off turn there are none."""
    moves = view.legal.moves
    if not moves:
        return []
    table = position(view)
    if view.phase in ("bidding", "playing"):
        return _by_network(view, table, rng)
    if view.phase == "blind":
        values = blind_values(shipped(), table, view.rules.blind_nil_pass, _imagination(rng))
    else:
        pairs = np.array([as_masks(view.rules.pack, move.cards) for move in moves if isinstance(move, Pass)])
        values = pass_values(shipped(), table, pairs, _imagination(rng))
    return sorted(map(Appraisal, moves, values.tolist()), key=lambda each: -each.value)


def trained_for(rules: Rules) -> bool:
    """False for bag penalties and minimum bids so far beyond any in training that `hard` is safer."""
    bags = rules.bag_limit is None or rules.bag_penalty <= min(MOST_PENALTY, MOST_A_BAG * rules.bag_limit)
    return bags and rules.minimum_bid <= HIGHEST_MINIMUM


def _imagination(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def _by_network(view: SeatView, table: Tables, rng: random.Random) -> list[Appraisal]:
    equals: list[list[Move]]
    if table.bidding:
        bids = np.array(view.legal.bids)
        choices = Options(np.zeros_like(bids), bids, np.zeros_like(bids))
        equals = [[Bid(bid)] for bid in view.legal.bids]
    else:
        choices, number = options(table), numbers(view.rules.pack)
        equals = [
            [Play(card) for card in view.legal.cards if run << (lowest & ~15) >> number[card] & 1]
            for lowest, run in zip(choices.move.tolist(), choices.run.tolist(), strict=True)
        ]
    verdict = shipped().judge(table, choices)
    # The policy tells close moves apart better than their estimates do, so none may outrank its favourite.
    gains = np.minimum(verdict.gains - verdict.gains[verdict.logits.argmax()], 0)
    liked = np.argsort(-verdict.logits)[:BIDS_TRIED]
    if len(liked) > 1 and close_finish(table, choices.move[liked[0]]):
        gains[liked] = bid_gains(shipped(), table, choices.move[liked], _imagination(rng))
    values = (verdict.worth[0, 0] + gains).tolist()
    return [
        Appraisal(move, values[at]) for at in np.lexsort((-verdict.logits, -gains)) for move in equals[at]
    ]
