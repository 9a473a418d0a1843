"""The reasons that play-outs give: each figure in which two moves differ by more than chance."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.coaching.outcomes import Figure, Outcomes
from bots.coaching.phrases import counted, doing, sentence, who
from bots.coaching.shapes import Reason, ReasonCode
from bots.expert.masks import Array
from games.engine import Bid, Move, SeatView

CLEAR = 2.8
"""Standard errors. Chance alone gives such a difference once in 200 times."""


class Wording(NamedTuple):
    says: str
    least: float
    """A smaller difference is not worth a sentence."""
    weight: float
    """About what one of it is worth in points, to put the reasons in order. Below zero, less is better."""
    digits: int | None = None
    """How a figure that is no chance is rounded."""


WORDINGS: dict[ReasonCode, Wording] = {
    "own_nil": Wording("the chance that your nil succeeds is about {}", 0.03, 200),
    "partner_nil": Wording("the chance that your partner's nil succeeds is about {}", 0.03, 200),
    "break_nil": Wording("the chance that {who} fails their nil is about {}", 0.03, 200),
    "make_bid": Wording("the chance of making {your} bid is about {}", 0.03, 120),
    "set_them": Wording("the chance that {falls} short of their bid is about {}", 0.03, 120),
    "bag_penalty": Wording("the chance of a penalty for too many bags this round is about {}", 0.03, -50),
    "bags": Wording("expect about {} bags (tricks over {your} bid)", 0.15, -7, digits=1),
    "tricks": Wording("expect about {} tricks{for_side} this round", 0.15, 5, digits=1),
    "points": Wording("expect this round to change your lead by about {} points", 2, 0.1, digits=0),
    "win_game": Wording("the chance of winning the game is about {}", 0.01, 100),
}
_STAND_INS = ("tricks", "points")


def differences(view: SeatView, moves: tuple[Move, Move], better: Outcomes, worse: Outcomes) -> list[Reason]:
    """The weightiest first."""
    found = {
        figure: _reason(view, figure, moves, by_deal, worse.figures[figure])
        for figure, by_deal in better.figures.items()
        if figure in worse.figures and _is_clear(by_deal - worse.figures[figure], WORDINGS[figure.code].least)
    }
    if isinstance(moves[0], Bid) and isinstance(moves[1], Bid):
        found.pop(Figure("tricks"), None)
    # Tricks and points only stand in for a nearer reason, and to have fewer is no price in itself.
    nearer = any(each.helps and each.code not in (*_STAND_INS, "win_game") for each in found.values())
    wanted = [each for each in found.values() if each.code not in _STAND_INS or (each.helps and not nearer)]
    return sorted(wanted, key=lambda reason: -_weight(reason))


def nil_chance(
    view: SeatView, moves: tuple[Move, Move], better: Outcomes, worse: Outcomes
) -> Iterator[Reason]:
    """When just one of two moves bids nil, how that nil would fare."""
    figure = Figure("own_nil")
    first, second = better.figures.get(figure), worse.figures.get(figure)
    if (first is None) != (second is None):
        move, by_deal, field = (moves[1], second, "worse") if first is None else (moves[0], first, "better")
        assert by_deal is not None
        chance = round(float(by_deal.mean()), 2)
        text = f"{WORDINGS['own_nil'].says.format(_shown('own_nil', chance))} if you {doing(view, move)}"
        yield Reason("own_nil", sentence(text), **{field: chance})  # type: ignore[arg-type]


def likely_tricks(view: SeatView, move: Move, taken: Array) -> Reason:
    mean = round(float(taken.mean()), 1)
    fewest, most = np.quantile(taken, [0.1, 0.9], method="nearest").tolist()
    usually = counted(most, "trick") if fewest == most else f"{fewest} to {most} tricks"
    text = f"if you {doing(view, move)}, you will usually take {usually} yourself, and {mean} on average"
    return Reason("likely_tricks", sentence(text), better=mean)


def _is_clear(gains: Array, least: float) -> bool:
    """The spread is taken about zero, so that a few deals that all agree are not enough."""
    return bool(abs(gains.mean()) >= least and abs(gains.sum()) > CLEAR * np.sqrt(np.square(gains).sum()))


def _reason(view: SeatView, figure: Figure, moves: tuple[Move, Move], better: Array, worse: Array) -> Reason:
    wording, partners = WORDINGS[figure.code], view.rules.mode == "partnership"
    digits = 2 if wording.digits is None else wording.digits
    first, second = (round(float(by_deal.mean()), digits) + 0 for by_deal in (better, worse))
    other = None if figure.seat is None else who(view, figure.seat)
    says = wording.says.format(
        _shown(figure.code, first),
        who=other,
        falls=f"{other} falls" if other else "your opponents fall",
        your="your side's" if partners else "your",
        for_side=" for your side" * partners,
    )
    this, that = (doing(view, move) for move in moves)
    text = f"{says} if you {this}, and {_shown(figure.code, second)} if you {that}"
    helps = (first - second) * wording.weight > 0
    return Reason(figure.code, sentence(text if helps else f"but {text}"), helps, first, second, figure.seat)


def _shown(code: ReasonCode, figure: float) -> str:
    digits = WORDINGS[code].digits
    return f"{figure:.0%}" if digits is None else f"{figure:{'+' * (code == 'points')}.{digits}f}"


def _weight(reason: Reason) -> float:
    assert reason.better is not None
    assert reason.worse is not None
    return abs((reason.better - reason.worse) * WORDINGS[reason.code].weight)
