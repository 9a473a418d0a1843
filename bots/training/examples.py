"""Moves of the rule-based levels, for the net that imitates them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from bots.expert import masks
from bots.expert.batch import Batch
from bots.expert.candidates import candidates_of
from bots.expert.features import features
from bots.expert.masks import Array
from bots.expert.position import position_of
from bots.expert.row_rules import card_numbers
from bots.levels import LEVELS
from bots.training.practice_rules import draw_rules
from games.engine import Bid, Draw, Move, Pass, Play, SeatView, State, decide, replay, start, view

MIMICKED = ("easy", "medium", "hard")
# `hard` has the most to imitate.
_LEVEL_SHARES = (1, 2, 4)
_SEAT_SHARES = {2: 2, 3: 1, 4: 14}
_MOST_ROUNDS = 10


class Examples(NamedTuple):
    """The first three are by decision, and the rest by candidate."""

    round: Array
    suits: Array
    level: Array
    candidates: Array
    candidate_suit: Array
    starts_decision: Array
    was_chosen: Array


def examples(count: int, seed: str) -> Examples:
    """That many decisions, from games between the levels."""
    groups = defaultdict(list)
    for position, level, move in islice(_decisions(Random(seed)), count):
        groups[position.seats, position.step, position.passing].append((position, level, move))
    return joined([_described(*zip(*group, strict=True)) for group in groups.values()])


def joined(parts: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def _decisions(rng: Random) -> Iterator[tuple[Batch, int, int]]:
    while True:
        (seats,) = rng.choices(list(_SEAT_SHARES), list(_SEAT_SHARES.values()))
        state = State.new(draw_rules(seats, rng), str(rng.random()))
        state, levels = replay(state, start(state)), rng.choices(range(len(MIMICKED)), _LEVEL_SHARES, k=seats)
        while (seat := state.turn) is not None and (seen := view(state, seat)).round_number <= _MOST_ROUNDS:
            move = LEVELS[MIMICKED[levels[seat]]](seen, rng)
            if len(seen.legal.cards) != 1 and (numbers := _numbers(seen, move, rng)):
                position = position_of(seen)
                for passed in numbers[:-1]:
                    yield position.repeated(), levels[seat], passed
                    position.move(np.array([passed]))
                yield position, levels[seat], numbers[-1]
            state = replay(state, decide(state, seat, move))


def _numbers(seen: SeatView, move: Move, rng: Random) -> list[int]:
    """The moves of a batch that this stands for. A blind choice or a redeal has none."""
    number = card_numbers(seen.rules.pack)
    match move:
        case Draw(value) | Bid(value):
            return [int(value)]
        case Play(card):
            return [number[card]]
        case Pass(cards):
            return rng.sample(sorted(number[card] for card in cards), len(cards))
    return []


def _described(positions: tuple[Batch, ...], levels: tuple[int, ...], moves: tuple[int, ...]) -> Examples:
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(each, name) for each in positions])
        for name, value in vars(positions[0]).items()
        if isinstance(value, np.ndarray)
    }
    batch = replace(positions[0], **arrays)
    candidates = candidates_of(batch)
    seen, made = features(batch, candidates), np.array(moves)[candidates.row]
    is_equal_card = (masks.suit_of(made) == masks.suit_of(candidates.move)) & (
        candidates.equals >> masks.depth_of(made) & 1
    )
    return Examples(
        round=seen.round.astype(np.float16),
        suits=seen.suits.astype(np.float16),
        level=np.array(levels),
        candidates=seen.candidates.astype(np.float16),
        candidate_suit=seen.candidate_suit,
        starts_decision=np.diff(candidates.row, prepend=-1) > 0,
        was_chosen=(made == candidates.move) | (is_equal_card != 0),
    )
