"""The best few moves for a turn, each with its reasons."""

import numpy as np

from bots.coaching.card_facts import fact
from bots.coaching.differences import likely_tricks
from bots.coaching.facts import fact_between
from bots.coaching.outcomes import deals_for, play_out
from bots.coaching.phrases import doing
from bots.coaching.shapes import Reason, Suggestion, Suggestions
from bots.coaching.verdicts import LEAST_LOSS, Verdict, appraised
from games.engine import Bid, Blind, Move, SeatView

MOST_OPTIONS = 5


def hint(view: SeatView) -> Suggestions:
    """The expert's move is first, and is explained against a telling alternative, listed or not."""
    best, *others = appraised(view)
    taken = (
        play_out(view, [best.move], deals_for(view, 2), 1)[0].own_tricks
        if isinstance(best.move, Bid)
        else None
    )
    likely = None if taken is None else likely_tricks(view, best.move, taken)
    obvious = Bid(likely.count or 0) if likely else Blind(nil=False)

    verdicts = [Verdict(view, best, other) for other in others]
    telling = [
        *[each for each in verdicts if each.other.move == obvious],
        *[each for each in verdicts if each.loss >= LEAST_LOSS],
        *(
            each
            for each in verdicts[: len(view.legal.cards)]
            if not _are_alike(view, best.move, each.other.move)
        ),
    ]
    wanted = [*verdicts[: MOST_OPTIONS - 1], *telling[:1]]
    verdicts = _played_out(view, best.move, [each for each in verdicts if each in wanted])
    listed = sorted(verdicts[: MOST_OPTIONS - 1], key=lambda verdict: verdict.loss)

    against_obvious = next((each.reasons() for each in verdicts if each.other.move == obvious), [])
    reasons, tricks = against_obvious or _why_best(view, best.move, verdicts), None
    if likely and taken is not None:
        # The likeliest count argues for another bid, so it comes after the answer to that.
        reasons.insert(len(against_obvious), likely)
        tricks = (np.bincount(taken, minlength=view.rules.hand_size + 1) / len(taken)).round(3).tolist()

    value = round(best.value, 1)
    rest = [
        Suggestion.of(view, each.other.move, value - each.loss, reasons=each.reasons(), tricks=None)
        for each in listed
    ]
    return Suggestions([Suggestion.of(view, best.move, value, reasons=reasons, tricks=tricks), *rest])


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
