"""Settles the test positions in which `expert` and `hard` disagree, by playing both moves out.

The unseen cards are dealt to fit the voids shown and the bids made, and experts finish the round.
"""

import argparse
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.review import interval
from bots.expert import masks
from bots.expert.blind import imagine_both
from bots.expert.network import shipped
from bots.expert.options import options
from bots.expert.position import numbers, position
from bots.expert.tables import LACKS, PLAYED, Tables, winners
from bots.levels import LEVELS
from games.engine import Bid, Blind
from tests.bots.positions import HABITS

DRAWS_A_DEAL = 10


def fitting_deals(table, count, rng):
    tables, seat = table.take(np.zeros(DRAWS_A_DEAL * count, int)), table.turn[0]
    unseen = np.flatnonzero(masks.bits(table.unseen[0]))
    cards = rng.permuted(np.tile(unseen, (len(tables.turn), 1)), axis=1)
    for other in set(range(table.seats)) - {seat}:
        size = table.hand_size - masks.count(table.shown[0, other, PLAYED]).sum()
        tables.hands[:, other], cards = masks.as_hand(cards[:, :size]).sum(axis=1), cards[:, size:]
    odds = 1.0 * ~(tables.hands & tables.shown[:, :, LACKS]).any(axis=(1, 2))
    dealt = tables.hands | tables.shown[:, :, PLAYED]
    bidding = Tables.start(table.seats, tables.terms, tables.scores, tables.bags, dealt)
    for bid in table.bids[0, : min(table.step, table.seats)]:
        choices = options(bidding)
        liking = np.exp(shipped().judge(bidding, choices).logits.astype(float))
        odds *= np.bincount(choices.table, liking * (choices.move == bid)) / np.bincount(
            choices.table, liking
        )
        bidding.move(np.full(len(odds), bid))
    return tables.take(rng.choice(len(odds), count, p=odds / odds.sum()))


def after_each(view, moves, count, rng):
    """For each move, the same deals once it has been made."""
    table = position(view)
    if isinstance(moves[0], Blind):
        both = imagine_both(shipped(), table, view.rules.blind_nil_pass, count, rng)
        return [both[move.nil] for move in moves]
    deals = fitting_deals(table, count, rng)
    copies = [deals.take(deals.rows) for _ in moves]
    for tables, move in zip(copies, moves, strict=True):
        tables.move(
            np.full(count, move.bid if isinstance(move, Bid) else numbers(view.rules.pack)[move.card])
        )
    return copies


def outcome(tables, seat):
    """The seat's lead with bags counted against it, and its percentage of the game (50 while it goes on)."""
    shipped().play(tables, tables.seats * (tables.hand_size + 1))
    scores, bags = tables.standing_if(tables.made())
    worth, won = scores - 10 * bags, winners(tables.seats, tables.terms, scores)
    rivals = [(seat + step) % 4 for step in ((1,) if tables.terms["partners"][0] else (1, 2, 3))]
    return worth[:, seat] - worth[:, rivals].mean(axis=1), np.where(won.any(axis=1), 100 * won[:, seat], 50)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    count, rng = parser.parse_args().deals, np.random.default_rng(0)
    for case in HABITS["hard"]:
        moves = [LEVELS[level](case.view, Random(0)) for level in ("expert", "hard")]
        if moves[0] not in case.good:
            seat = position(case.view).turn[0]
            ours, theirs = (outcome(each, seat) for each in after_each(case.view, moves, count, rng))
            points, games = (interval((a - b).tolist()) for a, b in zip(ours, theirs, strict=True))
            print(f"{case.habit}: {moves[0]} gains {points} points and {games}% of games over {moves[1]}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
