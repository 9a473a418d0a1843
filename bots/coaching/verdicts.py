"""How much a move loses against the expert's, and why. Hints and reviews both say it this way."""

import random
from dataclasses import dataclass, replace
from typing import Self

from bots.coaching.card_facts import fact, proved
from bots.coaching.differences import differences, nil_chance
from bots.coaching.facts import fact_between
from bots.coaching.outcomes import Outcomes
from bots.coaching.phrases import counted, doing
from bots.coaching.shapes import Reason
from bots.expert import Appraisal, appraise
from games.engine import Play, SeatView

LEAST_LOSS = 1.0
"""Points. A smaller loss is within the error of the estimate, and is not called a mistake."""
MOST_GAINS = 2
"""How many of the round's figures are named in a move's favour."""

# How far an appraised loss is usually out, in points and as a share of itself, and how far one deal's is.
USUAL_ERROR, ERROR_A_POINT, LUCK_OF_A_DEAL = 1.5, 0.7, 40
ERROR_OF_A_CUSTOM = 8


def appraised(view: SeatView, effort: float = 1) -> list[Appraisal]:
    # A fixed seed, so that a review agrees with the hint that was given for the same turn.
    return appraise(view, random.Random(0), effort=effort)


@dataclass(frozen=True, slots=True)
class Verdict:
    """The expert's move and another, and what followed each if they were played out."""

    view: SeatView
    best: Appraisal
    other: Appraisal
    outcomes: tuple[Outcomes, Outcomes] | None = None

    def after(self, best: Outcomes, other: Outcomes) -> Self:
        return replace(self, outcomes=(best, other))

    @property
    def looks_worse(self) -> bool:
        """Whether it is worth playing out. The net seldom meets a broken custom, and may misjudge one."""
        return self.loss >= LEAST_LOSS or self._breaks_custom

    @property
    def _breaks_custom(self) -> bool:
        return bool(self.other.custom and not self.best.custom)

    @property
    def loss(self) -> float:
        """The appraised loss, moved towards that of the play-outs by as much as they are the surer."""
        loss = self.best.value - self.other.value
        if self.outcomes:
            gains = self.outcomes[0].values - self.outcomes[1].values
            doubt = (USUAL_ERROR + ERROR_A_POINT * loss + ERROR_OF_A_CUSTOM * self._breaks_custom) ** 2
            loss += (float(gains.mean()) - loss) * doubt / (doubt + LUCK_OF_A_DEAL**2 / len(gains))
        return round(max(loss, LEAST_LOSS if self.other.proof else 0), 1)

    def reasons(self) -> list[Reason]:
        view, moves = self.view, (self.best.move, self.other.move)
        better, worse = (doing(view, move) for move in moves)
        plain = fact_between(view, *moves)
        if plain and plain.code == "same_card":
            return [plain]
        if self.loss < LEAST_LOSS:
            return [fact("as_good", f"the coach sees little difference whether you {better} or {worse}")]
        shown = self._played_out()
        if self.other.proof and isinstance(self.other.move, Play):
            shown.insert(0, proved(self.other.proof, self.other.move.card))
        elif not any(reason.helps for reason in shown):
            points = round(self.loss)
            gain = counted(points, "point")
            text = f"the expert expects you to do about {gain} better if you {better} than if you {worse}"
            shown.insert(0, fact("judgement", text, count=points))
        return [plain, *shown] if plain else shown

    def _played_out(self) -> list[Reason]:
        """The main gains, the main price, and then the game."""
        if not self.outcomes:
            return []
        both = (self.view, (self.best.move, self.other.move), *self.outcomes)
        clear = differences(*both)
        of_round = [reason for reason in clear if reason.code != "win_game"]
        return [
            *nil_chance(*both),
            *[reason for reason in of_round if reason.helps][:MOST_GAINS],
            *[reason for reason in clear if reason.code == "win_game" and reason.helps],
            *[reason for reason in clear if not reason.helps][:1],
        ]
