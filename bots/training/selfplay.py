"""Plays one round at every table and records the decisions."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from bots.expert import masks
from bots.expert.features import features
from bots.expert.masks import Array
from bots.expert.options import Options, options
from bots.expert.tables import BIDS, Tables
from bots.training.hidden import hidden_options, hidden_suits
from bots.training.model import OPTION_ROWS, TABLE_ROWS, Network, padded

SLOTS = len(BIDS)
# People are not copies of the policy. This share of tables seats strangers, each seat at even odds:
# an earlier policy that now and then moves at random.
STRANGER_TABLES = 0.25
BLUNDERS = 0.03


@dataclass
class Decisions:
    """A row for each real decision, and one for each of its options. Forced moves are left out."""

    bidding: Array
    tables: Array
    around: Array
    tricks: Array
    odds: Array
    chosen: Array
    option_table: Array
    option_suit: Array
    option_slot: Array
    option_is_nil: Array
    table_inputs: Tensor
    suit_inputs: Tensor
    option_inputs: Tensor
    suit_secrets: Tensor
    option_secrets: Tensor


def play_round(
    tables: Tables, policy: Network, stranger: Network, rng: np.random.Generator
) -> list[Decisions]:
    """The decisions at each step of the round, in order of table."""
    size = len(tables.turn)
    strangers = (rng.random((size, 1)) < STRANGER_TABLES) & (rng.random((size, 4)) < 0.5)
    record = []
    while tables.tricks_left:
        choices = options(tables)
        counts = np.bincount(choices.table, minlength=size)
        picks, free = np.cumsum(counts) - counts, counts > 1
        if free.any():
            rows, kept = np.flatnonzero(free), free[choices.table]
            real = Options((np.cumsum(free) - 1)[choices.table[kept]], choices.move[kept], choices.run[kept])
            decisions = _decide(
                tables.take(rows), rows, real, policy, stranger, strangers[rows, tables.turn[rows]], rng
            )
            picks[rows] += decisions.chosen
            record.append(decisions)
        moves = choices.move[picks]
        if not tables.bidding:
            # Either end of a run of equal cards, or the policy would learn to read a habit that people lack.
            highest = moves & ~15 | masks.bottom_depth(masks.top(choices.run[picks]))
            moves = np.where(rng.random(size) < 0.5, moves, highest)
        tables.move(moves)
    return record


def _decide(
    tables: Tables,
    rows: Array,
    choices: Options,
    policy: Network,
    stranger: Network,
    strange: Array,
    rng: np.random.Generator,
) -> Decisions:
    device = policy.stem.weight.device
    seen = features(tables, choices)
    table, suits = padded(seen.table, TABLE_ROWS, device), padded(seen.suits, TABLE_ROWS, device)
    described = padded(seen.options, OPTION_ROWS, device)
    slot = np.arange(len(choices.table)) - np.searchsorted(choices.table, tables.rows)[choices.table]
    links = (padded(link, OPTION_ROWS, device) for link in (choices.table, seen.option_suit))
    scores = policy(table, suits, described, *links)[0][: len(slot), 0].cpu().numpy()
    if strange.any():
        theirs = strange[choices.table]
        some, their_options = (
            padded(np.flatnonzero(v), n, device) for v, n in ((strange, TABLE_ROWS), (theirs, OPTION_ROWS))
        )
        renumbered = (np.cumsum(strange) - 1)[choices.table[theirs]]
        links = (padded(link, OPTION_ROWS, device) for link in (renumbered, seen.option_suit[theirs]))
        out = stranger(table[some], suits[some], described[their_options], *links)[0]
        scores[theirs] = out[: len(renumbered), 0].cpu().numpy()
    logits = np.full((len(rows), SLOTS), -np.inf, np.float32)
    logits[choices.table, slot] = scores
    odds, legal = torch.from_numpy(logits).softmax(1).numpy(), np.isfinite(logits)
    odds += np.float32(BLUNDERS) * strange[:, None] * (legal / legal.sum(axis=1, keepdims=True) - odds)
    running = odds.cumsum(axis=1)
    chosen = (running > rng.random((len(rows), 1)) * running[:, -1:]).argmax(axis=1)
    return Decisions(
        bidding=np.full(len(rows), tables.bidding),
        tables=rows,
        around=tables.around,
        tricks=tables.tricks,
        odds=odds,
        chosen=chosen,
        option_table=choices.table,
        option_suit=seen.option_suit,
        option_slot=slot,
        option_is_nil=(choices.move == 0) & tables.bidding,
        table_inputs=table,
        suit_inputs=suits,
        option_inputs=described,
        suit_secrets=padded(hidden_suits(tables, seen.suit_order), 1, device),
        option_secrets=padded(hidden_options(tables, choices), 1, device),
    )
