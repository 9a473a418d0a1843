"""A seat's decisions in a game that is over, each judged on what the seat could see at the time."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from bots.coaching.chart import chart
from bots.coaching.kinds import LESSONS, kind_of
from bots.coaching.luck import luck
from bots.coaching.outcomes import deals_for, play_out
from bots.coaching.phrases import trick_number
from bots.coaching.shapes import Findings, Mistake, MistakeKind, Option, Tally
from bots.coaching.verdicts import LEAST_LOSS, Verdict, appraised
from games import engine
from games.engine import Move, SeatView
from games.table import history
from games.table.events import Entry

MOST_MISTAKES = 10
MOST_SEARCHED, MOST_PLAYED_OUT = 200, 20
"""However long the game, only so many decisions get the expert's whole effort, and so many get play-outs."""
HALVING_LOSS = 5
"""A decision's accuracy halves with every so many points that it loses."""


def review(game: engine.State, log: Sequence[Entry], seat: int) -> Findings:
    """Only the moves that the seat's own person chose, and that still stand, are judged."""
    own = [each for each in history.decisions(game, log, seat) if each.by == "player"]
    verdicts = judged([(engine.view(each.before, seat), each.move) for each in own])
    by_loss = sorted(
        zip([each.sequence for each in own], verdicts, strict=True), key=lambda each: -each[1].loss
    )
    mistakes = [_mistake(sequence, verdict) for sequence, verdict in by_loss if verdict.loss >= LEAST_LOSS]
    losses = [verdict.loss for verdict in verdicts]
    return Findings(
        decisions=len(own),
        total_loss=round(sum(losses), 1),
        accuracy=accuracy(losses),
        mistakes=mistakes[:MOST_MISTAKES],
        kinds=_tallies(mistakes),
        chart=chart(game, log, seat),
        luck=luck(game, log, seat),
    )


def judged(decisions: Sequence[tuple[SeatView, Move]]) -> list[Verdict]:
    """A verdict on each decision, with the effort going to those that look costliest."""
    verdicts = [_verdict(view, move, effort=len(decisions) <= MOST_SEARCHED) for view, move in decisions]
    if len(decisions) > MOST_SEARCHED:
        for at in _costliest(verdicts, MOST_SEARCHED):
            verdicts[at] = _verdict(*decisions[at], effort=1)
    for at in _costliest(verdicts, MOST_PLAYED_OUT):
        verdicts[at] = _played_out(verdicts[at])
    # Those that have now risen into the list of mistakes need their reasons too.
    for _ in range(MOST_MISTAKES):
        for at in [at for at in _costliest(verdicts, MOST_MISTAKES) if not verdicts[at].outcomes][:1]:
            verdicts[at] = _played_out(verdicts[at])
    return verdicts


def accuracy(losses: Sequence[float]) -> float | None:
    """
    >>> accuracy([0, 0, 5, 10])
    68.8
    """
    return round(fmean(100 * 0.5 ** (loss / HALVING_LOSS) for loss in losses), 1) if losses else None


def _verdict(view: SeatView, move: Move, effort: float) -> Verdict:
    appraisals = appraised(view, effort)
    return Verdict(view, appraisals[0], next(each for each in appraisals if each.move == move))


def _costliest(verdicts: Sequence[Verdict], most: int) -> list[int]:
    losses = {at: verdict.loss for at, verdict in enumerate(verdicts) if verdict.looks_worse}
    return sorted(losses, key=lambda at: -losses[at])[:most]


def _played_out(verdict: Verdict) -> Verdict:
    view = verdict.view
    return verdict.after(*play_out(view, [verdict.best.move, verdict.other.move], deals_for(view, 2)))


def _mistake(sequence: int, verdict: Verdict) -> Mistake:
    view, best, played = verdict.view, verdict.best, verdict.other
    kind = kind_of(view, best.move, played.move, proved=bool(played.proof))
    return Mistake(
        sequence=sequence,
        round=view.round_number,
        phase=view.phase,
        trick_number=trick_number(view),
        hand=view.hand,
        top_card=view.top_card,
        trick=view.trick,
        bids=view.bids,
        tricks_won=view.tricks_won,
        played=Option.of(view, played.move, round(best.value, 1) - verdict.loss),
        better=Option.of(view, best.move, best.value),
        loss=verdict.loss,
        kind=kind,
        title=LESSONS[kind].title,
        reasons=verdict.reasons(),
    )


def _tallies(worst_first: Sequence[Mistake]) -> list[Tally]:
    by_kind = defaultdict[MistakeKind, list[Mistake]](list)
    for mistake in worst_first:
        by_kind[mistake.kind].append(mistake)
    tallies = [
        Tally(kind, same[0].title, len(same), round(sum(each.loss for each in same), 1), same[0].sequence)
        for kind, same in by_kind.items()
    ]
    return sorted(tallies, key=lambda tally: -tally.loss)
