"""The other three hands, described for the critic. The policy never sees these."""

import numpy as np

from bots.expert import masks
from bots.expert.features import columns, still_to_play
from bots.expert.masks import Array, count
from bots.expert.options import Options
from bots.expert.tables import Tables

SUIT_WIDTH, OPTION_WIDTH = 64, 32


def hidden_suits(tables: Tables, order: Array) -> Array:
    hands = tables.hands[tables.rows[:, None, None], tables.around[:, None], order[..., None]]
    theirs = hands[..., 1:]
    live = (hands[..., 0] | theirs[..., 0] | theirs[..., 1] | theirs[..., 2])[..., None]
    ranked, length = masks.squeeze(theirs, live), count(theirs)
    return columns(
        order.shape,
        SUIT_WIDTH,
        masks.bits(ranked)[..., :12].reshape(*order.shape, -1),
        length / 4,
        *(length > cards for cards in range(4)),
        count(live & ~masks.down_to_bottom(theirs)) / 6,
        count(live & masks.top(theirs) - 1) / 6,
        theirs > 0,
    )


def hidden_options(tables: Tables, choices: Options) -> Array:
    table, card, _ = choices
    if tables.bidding:
        return np.zeros((len(card), OPTION_WIDTH), np.float32)
    others = tables.hands[tables.rows[:, None], tables.around[:, 1:]]
    led = tables.led[table] if tables.place else card >> 4
    wins = masks.beats(card, tables.best[table])
    best = np.where(wins, card, tables.best[table])
    following, spades, same = others[table, :, led], others[table, :, 0], others[table, :, card >> 4]
    higher = masks.above(best & 15)[:, None]
    in_suit = higher * (best >> 4 == led)[:, None]
    trumps = np.where(best[:, None] < 16, higher, 0xFFFF)
    only_spades = (others[..., 1:].sum(axis=2) == 0)[table]
    waiting = still_to_play(tables)[1:]
    can_beat = np.where(following, following & in_suit, spades & trumps).astype(bool) & waiting
    must_beat = can_beat & np.where(
        following, following & ~in_suit == 0, only_spades & (spades & ~trumps == 0)
    )
    return columns(
        card.shape,
        OPTION_WIDTH,
        can_beat,
        must_beat,
        (following == 0) & waiting,
        count(same & masks.above(card & 15)[:, None]) / 2,
        count(same & masks.below(card & 15)[:, None]) / 2,
        count(same) == 1,
        same == 0,
        wins & ~can_beat.any(axis=1),
        wins & ~must_beat.any(axis=1),
    )
