"""The distinct moves open to the seat on turn."""

from typing import NamedTuple

import numpy as np

from bots.expert import masks
from bots.expert.masks import Array
from bots.expert.tables import Tables


class Options(NamedTuple):
    """One entry for each option, in order of table.

    Cards with no live card between them are one option: `move` is the lowest and `run` the mask of them all.
    """

    table: Array
    move: Array
    run: Array


def options(tables: Tables) -> Options:
    if tables.bidding:
        table, bid = np.nonzero(tables.legal_bids())
        return Options(table, bid, np.zeros_like(bid))
    table, card = np.divmod(np.flatnonzero(masks.bits(tables.legal_cards()).view(bool)), 64)
    depth, suit = card & 15, 4 * table + (card >> 4)
    mine = tables.hand.take(suit)
    others = (tables.unseen | masks.as_hand(tables.best)).take(suit)
    lowest = masks.top((mine | others) & masks.below(depth)) & mine == 0
    run = mine & ~masks.below(depth) & ~masks.down_to_bottom(others & masks.above(depth))
    return Options(table[lowest], card[lowest], run[lowest])
