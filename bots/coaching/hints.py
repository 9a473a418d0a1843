"""The best few moves for a turn, each with its reasons."""

from itertools import chain

import numpy as np

from bots.coaching.card_facts import fact
from bots.coaching.differences import likely_tricks
from bots.coaching.facts import fact_between
from bots.coaching.outcomes import deals_for, play_out
from bots.coaching.phrases import doing
from bots.coaching.shapes import Reason, Suggestion, Suggestions
from bots.coaching.verdicts import LEAST_LOSS, Verdict, appraised
from games.engine import Bid, Blind, Move, SeatView

MOST_RUNNERS_UP = 4


def hint(view: SeatView) -> Suggestions:
    """The expert's move is first, and is explained against a telling alternative, listed or not."""
    best, *others = appraised(view)
    likely, tricks = _tricks_after(view, best.move) if isinstance(best.move, Bid) else (None, None)
    obvious = Bid(likely.count or 0) if likely else Blind(nil=False)
    verdicts = _judged(view, best.move, obvious, [Verdict(view, best, other) for other in others])
    reasons = _reasons_for(view, best.move, obvious, likely, verdicts)
    value = round(best.value, 1)
    first = Suggestion.of(view, best.move, value, reasons=reasons, tricks=tricks)
    return Suggestions([first, *_runners_up(view, value, verdicts)])


def _judged(view: SeatView, best: Move, obvious: Move, verdicts: list[Verdict]) -> list[Verdict]:
    """The verdicts on the moves that will be listed and on the most telling one, after any play-outs."""
    wanted = [*verdicts[:MOST_RUNNERS_UP], _most_telling(view, best, obvious, verdicts)]
    return _played_out(view, best, [each for each in verdicts if each in wanted])


def _reasons_for(
    view: SeatView, best: Move, obvious: Move, likely: Reason | None, verdicts: list[Verdict]
) -> list[Reason]:
    """The likeliest count leads, unless it argues for another bid: then it follows the answer to that."""
    count = [likely] if likely else []
    if against_obvious := next((each.reasons() for each in verdicts if each.other.move == obvious), []):
        return [*against_obvious, *count]
    return [*count, *_why_best(view, best, verdicts)]


def _runners_up(view: SeatView, best_value: float, verdicts: list[Verdict]) -> list[Suggestion]:
    return [
        Suggestion.of(view, each.other.move, best_value - each.loss, reasons=each.reasons(), tricks=None)
        for each in sorted(verdicts[:MOST_RUNNERS_UP], key=lambda verdict: verdict.loss)
    ]


def _tricks_after(view: SeatView, bid: Bid) -> tuple[Reason, list[float]]:
    """The likely tricks as a reason, and the chance of each number of them."""
    taken = play_out(view, [bid], deals_for(view, 2), 1)[0].own_tricks
    chances = np.bincount(taken, minlength=view.rules.hand_size + 1) / len(taken)
    return likely_tricks(view, bid, taken), chances.round(3).tolist()


def _most_telling(view: SeatView, best: Move, obvious: Move, verdicts: list[Verdict]) -> Verdict | None:
    """The move that a beginner would make, or else a worse one, or else a card that differs from the best."""
    in_order = chain(
        (each for each in verdicts if each.other.move == obvious),
        (each for each in verdicts if each.loss >= LEAST_LOSS),
        (each for each in verdicts if view.legal.cards and not _are_alike(view, best, each.other.move)),
    )
    return next(in_order, None)


def _why_best(view: SeatView, best: Move, verdicts: list[Verdict]) -> list[Reason]:
    if not verdicts:
        return [fact("only_move", f"you have no choice but to {doing(view, best)}")]
    if worse := [verdict.reasons() for verdict in verdicts if verdict.loss >= LEAST_LOSS]:
        return next((reasons for reasons in worse if reasons[0].code != "judgement"), worse[0])
    facts = [plain for verdict in verdicts if (plain := verdict.fact)]
    telling = [plain for plain in facts if plain.code != "same_card"]
    if len(facts) == len(verdicts) and not telling:
        return facts[:1]
    return [*telling[:1], fact("as_good", "it is a close choice, and the next best moves are about as good")]


def _played_out(view: SeatView, best: Move, verdicts: list[Verdict]) -> list[Verdict]:
    """Only moves that look worse have anything to explain. Of equal cards, one is played for all."""
    worse = [verdict.other.move for verdict in verdicts if verdict.looks_worse]
    if not worse:
        return verdicts
    stand_in = {move: next(each for each in worse if _are_alike(view, each, move)) for move in worse}
    moves = [best, *dict.fromkeys(stand_in.values())]
    outcomes = dict(zip(moves, play_out(view, moves, deals_for(view, len(moves))), strict=True))
    return [
        each.after(outcomes[best], outcomes[stand_in[each.other.move]]) if each.other.move in worse else each
        for each in verdicts
    ]


def _are_alike(view: SeatView, move: Move, other: Move) -> bool:
    return move == other or bool((plain := fact_between(view, move, other)) and plain.code == "same_card")
