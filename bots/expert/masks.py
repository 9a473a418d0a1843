"""Sets of cards as bits, for whole arrays at a time.

A card is the number `16 * suit + depth`. Suit 0 is spades and depth 0 is a suit's top card, so of two
cards that can take a trick the smaller number does. A mask holds one suit, with a bit for each depth.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SUITS = np.arange(4)
NO_CARD = 64

_MASKS = np.arange(1 << 16)
_BITS = (_MASKS[:, None].astype(np.uint16) >> np.arange(16, dtype=np.uint16) & 1).astype(np.uint8)
_LENGTH = np.frexp(_MASKS)[1]
_REVERSED = np.packbits(_BITS, axis=1).view(">u2")[:, 0].astype(np.int32)


def _squeezed_bytes() -> Array:
    keep, held = _BITS[:, 8:], _BITS[:, :8]
    place = np.cumsum(keep, axis=1, dtype=np.uint8) - keep
    table: Array = ((keep & held) << place).sum(axis=1, dtype=np.int32)
    return table


_SQUEEZED = _squeezed_bytes()


def count(mask: Array) -> Array:
    counted: Array = np.bitwise_count(mask).view(np.int8)
    return counted


def bits(mask: Array) -> Array:
    """Each mask as sixteen zeros and ones on a new last axis, top card first."""
    return _BITS.take(mask, axis=0)


def above(depth: Array) -> Array:
    return (1 << depth) - 1


def below(depth: Array) -> Array:
    return -(2 << depth) & 0xFFFF


def top(mask: Array) -> Array:
    """The mask's highest card alone."""
    highest: Array = mask & -mask
    return highest


def bottom_depth(mask: Array) -> Array:
    """The depth of the mask's lowest card, or -1 if it is empty."""
    return _LENGTH.take(mask) - 1


def down_to_bottom(mask: Array) -> Array:
    """Every card from the top of the suit down to the mask's lowest."""
    return above(_LENGTH.take(mask))


def upside_down(mask: Array) -> Array:
    return _REVERSED.take(mask)


def squeeze(mask: Array, live: Array) -> Array:
    """The mask with its cards ranked among the live ones only, so a king is top once the ace has gone."""
    upper = _SQUEEZED.take((live & 0xFF) << 8 | mask & 0xFF)
    lower = _SQUEEZED.take(live & 0xFF00 | mask >> 8)
    squeezed: Array = upper | lower << count(live & 0xFF)
    return squeezed


def as_hand(card: Array) -> Array:
    """Four masks that hold just this card."""
    return np.where(card[..., None] >> 4 == SUITS, 1 << (card[..., None] & 15), 0)


def beats(card: Array, best: Array) -> Array:
    """Whether the card would take over a trick that `best` is winning. Any lead does."""
    wins: Array = (card < best) & ((card < 16) | (card >> 4 == best >> 4) | (best == NO_CARD))
    return wins


def beaters(best: Array) -> Array:
    """Four masks of the cards that beat this one."""
    best = best[..., None]
    return np.where(best >> 4 == SUITS, above(best & 15), np.where(SUITS == 0, 0xFFFF, 0))
