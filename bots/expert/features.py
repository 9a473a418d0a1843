"""What the network is told. It reads no hand but that of the seat on turn."""

from typing import NamedTuple

import numpy as np

from bots.expert import masks
from bots.expert.masks import NO_CARD, SUITS, Array, count
from bots.expert.options import Options
from bots.expert.tables import DECLINED, DISCARDED, LACKS, LED, PLAYED, SKIPPED, Tables

TABLE_WIDTH, SUIT_WIDTH, OPTION_WIDTH = 224, 64, 64
STANDING_WIDTH = 64
_CARD_WIDTH = 40
_FLAGS = (
    *("partners", "nil_tricks_bag", "nil_tricks_help", "bags_carry", "ten_for_200"),
    *("free_set", "free_lead", "whiz", "mirror", "suicide", "unbid"),
)
# How many seats after the one on turn each of itself, left, across and right comes.
_DISTANCE = {4: np.array([0, 1, 2, 3]), 3: np.array([0, 1, 9, 2])}


class Features(NamedTuple):
    """Suits come spades first, then the suit led, then by length: no side suit is special."""

    table: Array
    suits: Array
    options: Array
    option_table: Array
    option_suit: Array
    suit_order: Array


def columns(shape: tuple[int, ...], width: int, *parts: Array) -> Array:
    """The parts side by side on a last axis, padded to a fixed width. Each is one column or a block."""
    out = np.zeros((*shape, width), np.float32)
    at = 0
    for part in parts:
        if part.ndim > len(shape):
            out[..., at : at + part.shape[-1]] = part
            at += part.shape[-1]
        else:
            out[..., at] = part
            at += 1
    return out


def _at_least(values: Array, *levels: int) -> Array:
    return values[..., None] >= np.array(levels)


def _soft(values: Array, *scales: int) -> Array:
    squashed: Array = np.tanh(values.astype(np.float32)[..., None] / np.array(scales, np.float32))
    return squashed


def still_to_play(tables: Tables) -> Array:
    """For the seat on turn, left, across and right: whether it has yet to move in this trick."""
    return _DISTANCE[tables.seats] + tables.place < tables.seats


def standing(tables: Tables) -> Array:
    """The score, the bags and the rules, from the seat on turn."""
    size, terms = len(tables.turn), tables.terms
    seat = 4 * tables.rows[:, None] + tables.around
    scores = tables.scores.take(seat)
    room = np.minimum(terms["bag_limit"][:, None] - tables.bags.take(seat), 10)
    room = np.where(terms["bag_penalty"][:, None], room, 10)
    to_go = terms["target"][:, None] - scores
    seats = columns(
        (size, 4),
        11,
        np.minimum(to_go, 700) / 300 - 1,
        1 - _soft(to_go, 60, 150),
        1 - _soft(scores - terms["floor"][:, None], 120),
        _soft(scores - scores[:, :1], 40, 120, 350),
        1 - room / 10,
        ~_at_least(room, 2, 3, 5),
    )
    if tables.seats == 3:
        seats[:, 2] = 0
    return columns(
        (size,),
        STANDING_WIDTH,
        seats.reshape(size, -1),
        *(terms[flag] for flag in _FLAGS),
        np.minimum(terms["nil_points"], 200) / 100 - 1,
        np.minimum(terms["bag_penalty"], 200) / 100 - 1,
        np.minimum(terms["minimum_bid"], 6) / 4,
        (count(terms["deck"][:, 0]) - 13) / 2,
        np.array(tables.seats == 3),
        tables.turn[:, None] == np.arange(4),
    )


def _table(tables: Tables, projected: Array, bags: Array) -> Array:
    size, terms, left, around = len(tables.turn), tables.terms[:, None], tables.tricks_left, tables.around
    seat = 4 * tables.rows[:, None] + around
    contract, counted = (values.take(seat) for values in tables.contracts())
    bids, tricks = tables.bids.take(seat), tables.tricks.take(seat)
    need = contract - counted
    room = np.where(terms["bag_penalty"], terms["bag_limit"] - bags, 10)
    seats = columns(
        (size, 4),
        34,
        _at_least(bids, 0, 2, 3, 4, 5),
        np.maximum(bids, 0) / 4,
        (bids == 0) & (tricks == 0),
        (bids == 0) & (tricks > 0),
        tables.blind.take(seat) & (bids == 0),
        tricks / 4,
        np.clip(bids - tricks, -3, 6) / 3 * (bids > 0),
        contract / 6,
        need / 4,
        _at_least(need, 0, 1, 2, 3, 4),
        _at_least(need - left, -2, -1, 0, 1),
        ~_at_least(room, 2, 3, 4),
        bags < tables.bags.take(seat),
        still_to_play(tables),
        around == tables.winner[:, None],
        projected >= terms["target"],
        1 + _soft(projected - terms["target"], 30),
        _soft(projected - projected[:, :1], 4, 30, 150),
        projected - 20 * contract <= terms["floor"],
    )
    if tables.seats == 3:
        seats[:, 2] = 0
    sides = 1 + tables.terms["partners"]
    spare = left - (np.maximum(need, 0) * (need <= left)).sum(axis=1) // sides
    return columns(
        (size,),
        TABLE_WIDTH,
        standing(tables),
        seats.reshape(size, -1),
        np.array(tables.bidding),
        np.eye(4)[[tables.place]],
        np.array(left / 6 - 1),
        _at_least(np.array([left]), 3, 4, 6, 9, 13),
        tables.gone[:, 0] != 0,
        np.clip(spare, -4, 8) / 3,
        _at_least(spare, -1, 0, 1, 2, 3, 4),
        np.clip(13 - contract.sum(axis=1) // sides, -4, 8) / 4,
        (tables.best < 16) & (tables.led > 0),
    )


def _suits(tables: Tables, order: Array, hand: Array, unseen: Array, shown: Array) -> Array:
    suit = 4 * tables.rows[:, None] + order
    mine, out = hand.take(suit), unseen.take(suit)
    shown = np.take_along_axis(shown, order[:, None, None], axis=3).transpose(2, 0, 3, 1)
    theirs, rest, winning = shown[..., 1:], out[..., None], masks.beaters(tables.best).take(suit)
    return columns(
        order.shape,
        SUIT_WIDTH,
        masks.bits(masks.squeeze(mine, mine | out))[..., :12],
        masks.bits(masks.squeeze(masks.upside_down(mine), masks.upside_down(mine | out)))[..., :7],
        count(mine) / 4,
        _at_least(count(mine), 1, 2, 3, 4, 5),
        count(out) / 6,
        ~_at_least(count(out), 1, 2, 3, 5),
        order == 0,
        order == tables.led[:, None],
        count(out & winning) / 4 * (tables.place > 0),
        (mine & winning != 0) & (tables.place > 0),
        count(shown[PLAYED]) / 3,
        count(shown[LED]) / 2,
        count(shown[DISCARDED]) / 2,
        theirs[LACKS] != 0,
        count(rest & theirs[DECLINED]) / 3,
        count(rest & theirs[SKIPPED]) / 3,
        count(rest & ~masks.down_to_bottom(theirs[PLAYED])) / 6,
        count(rest & masks.top(theirs[PLAYED]) - 1) / 6,
    )


def _cards(tables: Tables, choices: Options, hand: Array, unseen: Array, shown: Array) -> Array:
    table, card, run = choices
    suit, depth = card >> 4, card & 15
    mine, out, best, led = hand[table, suit], unseen[table, suit], tables.best[table], tables.led[table]
    higher, lower = masks.above(depth) & ~run, masks.below(depth)
    over, under, wins = count(out & higher), count(out & lower), masks.beats(card, best)
    winning = np.where(best == NO_CARD, 0xFFFF, masks.beaters(tables.best)[table, suit])
    theirs = shown[table, 1:, :, suit]
    may_hold = out[:, None] & ~theirs[..., LACKS]
    waiting = still_to_play(tables)[1:]
    may_ruff = (shown[:, 1:, LACKS, 0] == 0)[table] & (unseen[table, :1] != 0)
    void = (shown[:, 1:, LACKS] != 0)[table, :, np.where(led < 0, suit, led)]
    return columns(
        card.shape,
        OPTION_WIDTH,
        over / 4,
        ~_at_least(over, 1, 2, 3),
        under / 4,
        ~_at_least(under, 1, 2, 3),
        count(mine & higher) / 2,
        mine & higher == 0,
        count(mine & lower) / 2,
        mine & lower == 0,
        (count(run) - 1) / 2,
        depth / 8,
        suit == 0,
        suit == led,
        led < 0,
        wins,
        wins & (mine & lower & winning == 0),
        ~wins & (mine & higher & ~winning == 0),
        wins & ((over == 0) | ~waiting.any()),
        wins & (tables.terms["partners"] & (tables.winner == tables.around[:, 2]))[table],
        wins & (tables.bids[tables.rows, tables.winner] == 0)[table] & (led >= 0),
        mine == run,
        count(mine) / 4,
        count(out) / 6,
        may_hold == 0,
        void & may_ruff & waiting,
        count(may_hold & higher[:, None] & ~theirs[..., DECLINED]) / 4,
        count(may_hold & lower[:, None] & ~theirs[..., SKIPPED]) / 4,
    )


def _bids(tables: Tables, choices: Options, projected: Array) -> Array:
    table, bid, _ = choices
    terms = tables.terms[table]
    contract = tables.contracts()[0][tables.rows, tables.turn][table] + bid
    reached = projected[table, 0] + np.where(bid, 10 * bid, terms["nil_points"])
    across = np.where(tables.terms["partners"] | (tables.seats == 3), projected[:, 1], projected[:, 2])
    rival = np.maximum(across, np.maximum(projected[:, 1], projected[:, 3]))[table]
    return columns(
        bid.shape,
        OPTION_WIDTH,
        np.zeros((1, _CARD_WIDTH)),
        bid[:, None] == np.arange(9),
        bid / 4,
        contract / 6,
        terms["ten_for_200"] & (contract >= 10),
        _at_least(np.maximum(tables.bids, 0).sum(axis=1)[table] + bid, 10, 11, 12, 13, 14),
        _at_least(reached - terms["target"], -2, 0),
        _soft(reached - rival, 4, 30),
        (reached > rival) & (np.maximum(reached, rival) >= terms["target"]),
        tables.scores[tables.rows, tables.turn][table] - 10 * contract <= terms["floor"],
        np.array(1),
    )


def features(tables: Tables, choices: Options) -> Features:
    hand, unseen, rows = tables.hand, tables.unseen, tables.rows[:, None]
    shown = tables.shown[rows, tables.around]
    rank = (SUITS == 0) * 2 + (tables.led[:, None] == SUITS) << 30
    rank += count(hand).astype(int) << 24 | count(unseen).astype(int) << 16 | masks.upside_down(hand)
    order = np.argsort(-rank, axis=1, kind="stable")
    # Where the game would stand if every contract that can still be made were.
    contract, counted = tables.contracts()
    hoped = tables.standing_if(contract - counted <= tables.tricks_left)
    projected, bags = (values[rows, tables.around] for values in hoped)
    if tables.bidding:
        described, suit = _bids(tables, choices, projected), np.zeros_like(choices.move)
    else:
        described = _cards(tables, choices, hand, unseen, shown)
        suit = np.argsort(order, axis=1)[choices.table, choices.move >> 4]
    suits = _suits(tables, order, hand, unseen, shown)
    return Features(_table(tables, projected, bags), suits, described, choices.table, suit, order)
