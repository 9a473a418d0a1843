"""One seat's view as numbers. It is given nothing else, so it cannot show a hidden card."""

from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache
from itertools import accumulate
from typing import Any, Literal, TypeAlias, get_args, get_origin

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from bots.environment.actions import ACTIONS, MOST_TRICKS, Choosing
from games.engine import Rules
from games.engine.cards import ALL_CARDS

Observation: TypeAlias = dict[str, NDArray[np.float32 | np.int8]]
"""`observation` and `action_mask`."""

SEATS, CARDS, BIDS, DRAWS = 4, len(ALL_CARDS), MOST_TRICKS + 1, 13
PHASES = ("drawing", "blind", "bidding", "passing", "playing", "over")
LIMIT = 100
"""Only the scores and bags of absurd rules reach it."""

_CARD = {card: number for number, card in enumerate(ALL_CARDS)}


def _rule_values(rules: Rules) -> Iterator[float]:
    for rule in fields(Rules):
        value = getattr(rules, rule.name)
        if get_origin(rule.type) is Literal:
            yield from (value == word for word in get_args(rule.type))
        elif rule.type is bool:
            yield value
        else:
            unit = rule.default if isinstance(rule.default, int) and rule.default else 10
            yield (value or 0) / abs(unit)


@lru_cache(maxsize=64)
def _rules(rules: Rules) -> NDArray[np.float32]:
    return np.fromiter(_rule_values(rules), np.float32)


_SIZES = {
    "hand": CARDS,
    "top_card": CARDS,
    "discards": CARDS,
    "passed": CARDS,
    "received": CARDS,
    "trick": SEATS * CARDS,
    "played": SEATS * CARDS,
    "play_order": CARDS,
    "phase": len(PHASES),
    "turn": SEATS,
    "dealer": SEATS,
    "unseen": SEATS,
    "blind": SEATS,
    "bids": SEATS * BIDS,
    "kept": 2 * DRAWS,
    "spades_broken": 1,
    "extra_round": 1,
    "to_pass": 1,
    "redeals": 1,
    "round": 1,
    "tricks": SEATS,
    "scores": SEATS,
    "bags": SEATS,
    "sets": SEATS,
    "rules": len(_rules(Rules())),
}
LAYOUT = {
    name: slice(end - size, end)
    for (name, size), end in zip(_SIZES.items(), accumulate(_SIZES.values()), strict=True)
}
"""Where each part is in the vector. Seats run clockwise from the observer's own."""

SIZE = sum(_SIZES.values())
_LOW, _HIGH = np.zeros(SIZE, np.float32), np.ones(SIZE, np.float32)
_LOW[LAYOUT["kept"]] = -1
_LOW[LAYOUT["scores"]] = _LOW[LAYOUT["rules"]] = -LIMIT
_HIGH[LAYOUT["to_pass"].start :] = LIMIT


def vector_space(copies: int = 1) -> spaces.Box:
    return spaces.Box(np.tile(_LOW, copies), np.tile(_HIGH, copies), dtype=np.float32)


def observation_space() -> spaces.Space[Any]:
    return spaces.Dict(observation=vector_space(), action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8))


def observe(choosing: Choosing) -> Observation:
    vector, mask = np.zeros(SIZE, np.float32), np.zeros(len(ACTIONS), np.int8)
    part = {name: vector[where] for name, where in LAYOUT.items()}
    _write_cards(choosing, part)
    _write_table(choosing, part)
    mask[choosing.actions] = 1
    return {"observation": vector.clip(_LOW, _HIGH), "action_mask": mask}


def _write_cards(choosing: Choosing, part: dict[str, NDArray[np.float32]]) -> None:
    view = choosing.view
    for name, cards in (
        ("hand", choosing.hand),
        ("top_card", [view.top_card] if view.top_card else []),
        ("discards", view.discards),
        ("passed", view.passed + choosing.picked),
        ("received", view.received),
    ):
        for card in cards:
            part[name][_CARD[card]] = 1
    finished = len(view.plays) - len(view.trick)
    for count, play in enumerate(view.plays, 1):
        place, number = (play.seat - view.seat) % view.rules.players, _CARD[play.card]
        part["played" if count <= finished else "trick"][place * CARDS + number] = 1
        part["play_order"][number] = count / 52


def _write_table(choosing: Choosing, part: dict[str, NDArray[np.float32]]) -> None:
    view, rules = choosing.view, choosing.view.rules
    for place in range(rules.players):
        seat = (view.seat + place) % rules.players
        side = rules.side_of(seat)
        part["turn"][place] = seat == view.turn
        part["dealer"][place] = seat == view.dealer
        part["unseen"][place] = seat in view.unseen
        part["blind"][place] = seat in view.blind
        if (bid := view.bids[seat]) is not None:
            part["bids"][place * BIDS + bid] = 1
        part["tricks"][place] = view.tricks_won[seat] / 10
        part["scores"][place] = view.scores[side] / 100
        part["bags"][place] = view.bags[side] / 10
        part["sets"][place] = view.sets[side] if view.sets else 0
    for count, draw in enumerate(view.draws):
        part["kept"][(draw.seat != view.seat) * DRAWS + count // 2] = 1 if draw.keep else -1
    part["phase"][PHASES.index(view.phase)] = 1
    part["spades_broken"][0] = view.spades_broken
    part["extra_round"][0] = view.extra_round
    part["to_pass"][0] = choosing.to_pass
    part["redeals"][0] = view.redeals
    part["round"][0] = view.round_number / 10
    part["rules"][:] = _rules(rules)
