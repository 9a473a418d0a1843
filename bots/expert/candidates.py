"""The distinct moves open to the seat on turn."""

from typing import NamedTuple

import numpy as np

from bots.expert import masks
from bots.expert.batch import Batch
from bots.expert.masks import NO_CARD, Array


class Candidates(NamedTuple):
    """One entry for each candidate move of a batch, in order of row.

    Cards with no live card between them are equals, and so are one candidate.
    """

    row: Array
    move: Array
    """As `Batch.move` takes it. Of equal cards, it is the lowest."""
    equals: Array
    """The mask of all the equal cards."""


def candidates_of(batch: Batch) -> Candidates:
    """Every row has at least one."""
    if batch.drawing:
        row, keep = np.divmod(np.arange(2 * len(batch), like=batch.turn), 2)
        return Candidates(row, keep, np.zeros_like(keep))
    if batch.bidding:
        row, bid = np.nonzero(batch.legal_bids())
        return Candidates(row, bid, np.zeros_like(bid))
    legal, others = batch.legal_cards(), batch.unseen | masks.as_hand(batch.winning_card)
    # With the lowest card first, a carry runs from each legal card, past the dead ones, to the next live one.
    live = masks.upside_down(legal | others)
    next_live_card_up = masks.upside_down((masks.upside_down(legal) << 1) + ~live & live)
    lowest = masks.bits(legal & ~next_live_card_up).reshape(len(batch), NO_CARD)
    if batch.passing:
        lowest = np.concatenate([lowest, ~legal.any(axis=1, keepdims=True)], axis=1)
    row, card = np.nonzero(lowest)
    depth, row_and_suit = masks.depth_of(card), 4 * row + masks.suit_of(card) % 4
    beyond_a_rival = masks.down_to_bottom(others.take(row_and_suit) & masks.above(depth))
    return Candidates(row, card, legal.take(row_and_suit) & ~masks.below(depth) & ~beyond_a_rival)


class Choices(NamedTuple):
    """The rows of a batch that have more than one candidate. Only those need the net."""

    first: Array
    """For every row of the whole batch, where its candidates start."""
    rows: Array
    batch: Batch
    candidates: Candidates


def choices_in(batch: Batch, candidates: Candidates) -> Choices:
    first = np.searchsorted(candidates.row, batch.rows)
    has_choice = np.searchsorted(candidates.row, batch.rows, side="right") - first > 1
    rows, kept = np.flatnonzero(has_choice), np.flatnonzero(has_choice[candidates.row])
    renumbered = (np.cumsum(has_choice) - 1)[candidates.row[kept]]
    unforced = Candidates(renumbered, candidates.move[kept], candidates.equals[kept])
    return Choices(first, rows, batch.select(rows), unforced)
