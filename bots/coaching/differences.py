"""The reasons that play-outs give: each figure in which two moves differ by more than chance."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bots.coaching.outcomes import Figure, Outcomes
from bots.coaching.phrases import counted, doing, nil_pass, sentence, who, your_bid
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
    less: str = "less"


WORDINGS: dict[ReasonCode, Wording] = {
    "own_nil": Wording("your nil is {more} likely to succeed", 0.03, 200),
    "partner_nil": Wording("your partner's nil is {more} likely to succeed", 0.03, 200),
    "break_nil": Wording("{they_are} {more} likely to fail their nil", 0.03, 200),
    "make_bid": Wording("you are {more} likely to make {your_bid}", 0.03, 120),
    "set_them": Wording("{they_are} {more} likely to fall short of their bid", 0.03, 120),
    "bag_penalty": Wording("a penalty for too many bags is {more} likely this round", 0.03, -50),
    "bags": Wording("expect {more} bags", 0.15, -7, digits=1, less="fewer"),
    "tricks": Wording("expect {more} tricks{for_side} this round", 0.15, 5, digits=1, less="fewer"),
    "points": Wording("expect to gain {more} points on your rivals", 2, 0.1, digits=0, less="fewer"),
    "win_game": Wording("you are {more} likely to win the game", 0.01, 100),
}
_STAND_INS = ("tricks", "points")


def differences(view: SeatView, moves: tuple[Move, Move], better: Outcomes, worse: Outcomes) -> list[Reason]:
    """The weightiest first."""
    found = {
        figure: _reason(view, figure, moves, by_deal, worse.figures[figure])
        for figure, by_deal in better.figures.items()
        if figure in worse.figures
        and _is_clear(by_deal - worse.figures[figure], better.deals, WORDINGS[figure.code].least)
    }
    if isinstance(moves[0], Bid) and isinstance(moves[1], Bid):
        found.pop(Figure("tricks"), None)
    # Tricks and points only stand in for a nearer reason, and to have fewer is no price in itself.
    nearer = any(each.helps and each.code not in (*_STAND_INS, "win_game") for each in found.values())
    wanted = [each for each in found.values() if each.code not in _STAND_INS or (each.helps and not nearer)]
    told_apart = [each for each in wanted if len({_shown(each.code, n) for n in _figures(each)}) > 1]
    return sorted(told_apart, key=lambda reason: -_weight(reason))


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
        text = f"if you {doing(view, move)}, its chance of success is {_shown('own_nil', chance)}"
        yield Reason("own_nil", sentence(text), **{field: chance})  # type: ignore[arg-type]


def likely_tricks(view: SeatView, move: Move, taken: Array) -> Reason:
    likeliest, mean = int(np.bincount(taken).argmax()), round(float(taken.mean()), 1)
    text = f"you are most likely to take {counted(likeliest, 'trick')} yourself if you {doing(view, move)}"
    text += nil_pass(view) * (move == Bid(0))
    return Reason("likely_tricks", sentence(f"{text} ({mean} on average)"), better=mean, count=likeliest)


def _is_clear(gains: Array, deals: Array, least: float) -> bool:
    """The spread is taken about zero, so that a few deals that all agree are not enough."""
    error = np.linalg.norm(np.bincount(deals, gains))
    return bool(abs(gains.mean()) >= least and abs(gains.sum()) > CLEAR * error)


def _reason(view: SeatView, figure: Figure, moves: tuple[Move, Move], better: Array, worse: Array) -> Reason:
    wording, partners = WORDINGS[figure.code], view.rules.mode == "partnership"
    digits = 2 if wording.digits is None else wording.digits
    first, second = (round(float(by_deal.mean()), digits) + 0 for by_deal in (better, worse))
    says = wording.says.format(
        more="more" if first > second else wording.less,
        they_are="your opponents are" if figure.seat is None else f"{who(view, figure.seat)} is",
        your_bid=your_bid(view),
        for_side=" for your side" * partners,
    )
    this, that = (doing(view, move) for move in moves)
    with_this, with_that = (_shown(figure.code, each) for each in (first, second))
    text = f"{says} if you {this}: {with_this}, against {with_that} if you {that}"
    helps = (first - second) * wording.weight > 0
    return Reason(figure.code, sentence(text if helps else f"but {text}"), helps, first, second, figure.seat)


def _shown(code: ReasonCode, figure: float) -> str:
    digits = WORDINGS[code].digits
    if digits is not None:
        return f"about {figure:{'+' * (code == 'points')}.{digits}f}"
    # A few hundred deals cannot show that something is certain.
    return "over 95%" if figure > 0.95 else "under 5%" if figure < 0.05 else f"about {figure:.0%}"


def _figures(reason: Reason) -> tuple[float, float]:
    assert reason.better is not None
    assert reason.worse is not None
    return reason.better, reason.worse


def _weight(reason: Reason) -> float:
    better, worse = _figures(reason)
    return abs((better - worse) * WORDINGS[reason.code].weight)
