"""Looks ahead by playing out imagined deals.

This is kept for the last bid of a close finish. There one point decides the game, and the network's
arithmetic is not that exact.
"""

import numpy as np

from bots.expert import masks
from bots.expert.masks import Array
from bots.expert.network import Network
from bots.expert.options import options
from bots.expert.tables import LACKS, PLAYED, Tables, winners

BIDS_TRIED, DEALS, DRAWS = 3, 64, 512
# A finish is close when made contracts would leave a side this near the target and the lead this small.
NEAR_TARGET, SMALL_LEAD = 5, 25
# In a game that goes on, a lead of this many points is worth odds of e to one.
LEAD_SCALE = 70
# What the game is worth in a close finish, on the scale of the network's values.
GAME_POINTS = 140


def fitting_deals(
    network: Network, table: Tables, count: int, draws: int, rng: np.random.Generator
) -> Tables:
    """Copies of a position, with the unseen cards dealt to fit the voids shown and the bids made.

    They are picked, with repeats, from `draws` random deals.
    """
    tables = table.take(np.zeros(draws, int))
    unseen = np.flatnonzero(masks.bits(table.unseen[0]))
    cards = rng.permuted(np.tile(unseen, (len(tables.turn), 1)), axis=1)
    for other in sorted(set(range(table.seats)) - {table.turn[0]}):
        size = table.hand_size - masks.count(table.shown[0, other, PLAYED]).sum()
        tables.hands[:, other], cards = masks.as_hand(cards[:, :size]).sum(axis=1), cards[:, size:]
    odds = np.where((tables.hands & tables.shown[:, :, LACKS]).any(axis=(1, 2)), 0.0, 1.0)
    dealt = tables.hands | tables.shown[:, :, PLAYED]
    bidding = Tables.start(table.seats, tables.terms, tables.scores, tables.bags, dealt)
    bidding.bid_blind(tables.blind)
    for bid in table.bids[0, : min(table.step, table.seats)]:
        choices = options(bidding)
        liking = np.exp(network.judge(bidding, choices).logits.astype(float))
        chance = np.bincount(choices.table, liking * (choices.move == bid)) / np.bincount(
            choices.table, liking
        )
        # People make bids that the policy never would.
        odds *= chance + 1e-3
        bidding.move(np.full(len(odds), bid))
    return tables.take(rng.choice(len(odds), count, p=odds / odds.sum()))


def lead(tables: Tables, scores: Array, seat: int) -> Array:
    """The seat's score less that of its best rival."""
    partners = tables.terms["partners"][0]
    rivals = [
        other for other in range(tables.seats) if other != seat and not (partners and other == seat ^ 2)
    ]
    ahead: Array = scores[:, seat] - scores[:, rivals].max(axis=1)
    return ahead


def play_out(network: Network, tables: Tables, seat: int) -> Array:
    """Finishes the round, and gives the seat's chance of the game at each table."""
    network.play(tables, tables.seats * (tables.hand_size + 1))
    scores, _ = tables.standing_if(tables.made())
    won = winners(tables.seats, tables.terms, scores)
    undecided = (1 + np.tanh(lead(tables, scores, seat) / (2 * LEAD_SCALE))) / 2
    return np.where(won.any(axis=1), won[:, seat], undecided)


def close_finish(table: Tables, bid: int) -> bool:
    """Whether this is the round's last bid, and the game would then hang on a trick or two."""
    if table.step != table.seats - 1:
        return False
    after = table.take(table.rows)
    after.move(np.array([bid]))
    scores, _ = after.standing_if(np.ones_like(after.blind))
    near = scores[0, : table.seats].max() >= table.terms["target"][0] - NEAR_TARGET
    return bool(near and abs(lead(table, scores, table.step)[0]) <= SMALL_LEAD)


def bid_gains(network: Network, table: Tables, bids: Array, rng: np.random.Generator) -> Array:
    """What each bid gains over the first, in points, less a standard error so that luck seldom decides."""
    deals = fitting_deals(network, table, DEALS, DRAWS, rng)
    tables = deals.take(np.tile(deals.rows, len(bids)))
    tables.move(np.repeat(bids, DEALS))
    chances = play_out(network, tables, table.step).reshape(len(bids), DEALS)
    changes = chances - chances[0]
    gains: Array = GAME_POINTS * (changes.mean(axis=1) - changes.std(axis=1) / DEALS**0.5)
    return gains
