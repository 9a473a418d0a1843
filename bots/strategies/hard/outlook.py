"""What the end of a round is worth to a side that plays to win the game.

The engine scores every imagined result, so each scoring option is obeyed without being named here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, sqrt, tanh

from games.engine import Rules, SeatView
from games.engine.events import SideScore
from games.engine.scoring import judge, score_side

WIN = 700
"""The worth of the game, set so that early on a point of score is worth about one."""
POINT = 0.03
"""Points count for a little in themselves, so that a game as good as won or lost is still played well."""

# Round figures from self-play, for a side of one and a side of two.
POINTS_A_ROUND = {1: 32, 2: 55}
BAGS_A_ROUND = {1: 0.75, 2: 1.5}
LUCK_A_ROUND = {1: 36, 2: 56}


@dataclass(frozen=True, slots=True)
class Standing:
    """The game as it stood when this round was dealt, from one side's point of view."""

    rules: Rules
    side: int
    number: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    blind_nils: tuple[int, ...]
    extra_round: bool

    @classmethod
    def of(cls, view: SeatView) -> "Standing":
        side = view.rules.side_of(view.seat)
        return cls(
            view.rules, side, view.round_number, view.scores, view.bags, view.blind_nils, view.extra_round
        )

    def worth(self, bids: Sequence[int | None], tricks: Sequence[int]) -> float:
        """The worth of a round that ends with these bids and tricks, by seat."""
        sides = [
            score_side(
                self.rules,
                [bids[seat] for seat in seats],
                [tricks[seat] for seat in seats],
                score=self.scores[side],
                bags=self.bags[side],
                blind=[seat in self.blind_nils for seat in seats],
            )
            for side, seats in enumerate(self.rules.sides)
        ]
        margin = sides[self.side].points - max(s.points for n, s in enumerate(sides) if n != self.side)
        return WIN * self._chance(sides) + POINT * margin

    def _chance(self, sides: Sequence[SideScore]) -> float:
        rules = self.rules
        verdict = judge(rules, self.number, sides, extra_round=self.extra_round)
        if verdict.ending:
            return 1 / len(sides) if verdict.winner is None else verdict.winner == self.side
        size = rules.players // len(sides)
        lead = max([side.score for side in sides])
        rounds = max(rules.target_score - lead, 0) / POINTS_A_ROUND[size] + 0.7
        if rules.round_limit:
            rounds = max(min(rounds, rules.round_limit - self.number), 1)
        luck = LUCK_A_ROUND[size] * sqrt(rounds)
        coming = round(BAGS_A_ROUND[size] * rounds, 1)
        scores = [
            side.score - rules.bag_penalty * _penalties(side.bags, coming, rules.bag_limit) for side in sides
        ]
        best = max(scores)
        odds = [exp((score - best) / luck) for score in scores]
        return odds[self.side] / sum(odds)


@lru_cache(maxsize=4096)
def _penalties(bags: int, coming: float, limit: int | None) -> float:
    """The bag penalties to expect before the game ends. Bags that will never reach the limit are free."""
    if limit is None:
        return 0
    doubt = 1 + 1.5 * sqrt(coming)
    lines = range(limit, int(bags + coming + 4 * doubt) + limit, limit)
    return sum((1 + tanh((bags + coming + 0.5 - line) / doubt)) / 2 for line in lines)


def imagine(
    rules: Rules, bids: Sequence[int | None], nil_tricks: Sequence[int], side: int, total: int
) -> list[int]:
    """Each seat's tricks in a round where `side` takes `total` and each nil bidder takes its `nil_tricks`.

    A lone rival side takes the rest. Several rivals are each taken to make their bid.
    """
    tricks = [nil_tricks[seat] if bid == 0 else bid or 0 for seat, bid in enumerate(bids)]
    totals = {side: total}
    if rules.mode == "partnership":
        totals[1 - side] = rules.hand_size - total
    sides = rules.sides
    for each, count in totals.items():
        takers = [seat for seat in sides[each] if bids[seat] != 0]
        if takers:
            # Scoring adds up the tricks of partners, so it does not matter which of them takes them.
            for seat in takers:
                tricks[seat] = 0
            tricks[takers[0]] = max(count - sum([tricks[seat] for seat in sides[each]]), 0)
    return tricks
