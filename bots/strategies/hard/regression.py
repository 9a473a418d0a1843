"""The weights that best explain what came of the moves in some samples."""

from collections.abc import Mapping, Sequence
from math import log
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bots.strategies.hard import starting
from bots.strategies.hard.aims import priorities_of
from bots.strategies.hard.bid_traits import nil_traits, sure_to_take_a_trick, trick_traits
from bots.strategies.hard.card_traits import card_traits
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.rollouts import RoundEnd, Sample
from bots.strategies.hard.weights import Section
from games.engine import Bid, Play, SeatView

Array: TypeAlias = NDArray[np.float64]

SMALLEST_WEIGHT = 0.01


def _matrix(rows: Sequence[Mapping[str, float]]) -> tuple[list[str], Array]:
    names = sorted({name for row in rows for name, value in row.items() if value})
    column = {name: index for index, name in enumerate(names)}
    matrix = np.zeros((len(rows), len(names)))
    for index, row in enumerate(rows):
        for name, value in row.items():
            if value:
                matrix[index, column[name]] = value
    return names, matrix


def _logistic_fit(
    rows: Sequence[Mapping[str, float]], happened: Sequence[bool], near: Mapping[str, float]
) -> dict[str, float]:
    """Logistic regression by Newton's method, pulled lightly towards `near`."""
    names, x = _matrix(rows)
    prior, pull = np.array([near.get(name, 0) for name in names]), 3 * np.eye(len(names))
    weights = np.zeros(len(names))
    for _ in range(12):
        chance = 1 / (1 + np.exp(-x @ weights))
        slope = x.T @ (np.array(happened) - chance) - pull @ (weights - prior)
        weights += np.linalg.solve((x.T * chance * (1 - chance)) @ x + pull, slope)
    return dict(zip(names, weights.tolist(), strict=True))


def _margin(view: SeatView, end: RoundEnd) -> int:
    """The tricks by which the side passed its bid."""
    seats = view.rules.sides[view.rules.side_of(view.seat)]
    return sum(end.tricks[seat] - bid for seat in seats if (bid := end.bids[seat]))


def fit_bids(positions: Sequence[Sample]) -> Section:
    """Three sets of weights.

    `tricks` gives a hand's strength: the bid that it makes half the time. `nil` gives the log odds that a
    nil stands. `shape` holds how widely the tricks taken vary about the strength (`doubt`), how much harder
    an overtrick is than a needed trick, and how many tricks the partner of a nil bidder has to spare.
    """
    bids, reached, nils, stood, partner_made = [], [], [], [], []
    for view, ends in positions:
        known = Knowledge(view)
        traits = trick_traits(known)
        for move, end in ends.items():
            assert isinstance(move, Bid)
            margin = _margin(view, end)
            if move.bid:
                for step in (-1, 0, 1, 2):
                    bids.append(traits | {"needed": move.bid + min(step, 0), "over": max(step, 0)})
                    reached.append(margin >= step)
            elif not sure_to_take_a_trick(known):
                nils.append(nil_traits(known))
                stood.append(end.tricks[view.seat] == 0)
                partner_made.append(margin >= 0)
    odds = _logistic_fit(bids, reached, {})
    doubt = -1 / odds.pop("needed")
    shape = {
        "doubt": doubt,
        "overtrick": -doubt * odds.pop("over"),
        "spare_beside_nil": doubt * log((sum(partner_made) + 1) / (partner_made.count(False) + 1)),
    }
    tricks = {name: weight * doubt for name, weight in odds.items()}
    return {"tricks": tricks, "nil": _logistic_fit(nils, stood, starting.BIDS["nil"]), "shape": shape}


class CardEvidence:
    """How much better each card did than the others tried, summed as least squares needs it."""

    def __init__(self) -> None:
        self.columns: dict[tuple[str, str], int] = {}
        """The place of each aim and trait in the sums."""
        self.squares: Array = np.zeros((0, 0))
        self.gains: Array = np.zeros(0)

    def add(self, sample: Sample) -> None:
        known = Knowledge(sample.view)
        priorities = priorities_of(known)
        # As shares of all the aims' worth, or the few rounds that decide games would drown out the rest.
        scale = sum(priorities.aims) + 10
        shares = {aim: worth / scale for aim, worth in priorities.aims._asdict().items() if worth}
        cards = [move.card for move in sample.ends if isinstance(move, Play)]
        names, traits = _matrix([card_traits(known, priorities, card) for card in cards])
        x = np.kron(np.array([*shares.values()]), traits - traits.mean(axis=0))
        at = self._places([(aim, name) for aim in shares for name in names])
        self.squares[np.ix_(at, at)] += x.T @ x
        self.gains[at] += x.T @ np.array([end.worth / scale for end in sample.ends.values()])

    def _places(self, names: Sequence[tuple[str, str]]) -> list[int]:
        places = [self.columns.setdefault(name, len(self.columns)) for name in names]
        if more := len(self.columns) - len(self.gains):
            self.squares, self.gains = np.pad(self.squares, (0, more)), np.pad(self.gains, (0, more))
        return places

    def fit(self, near: Section, pull: float) -> Section:
        """Ridge regression. A weight on which there is no evidence stays as it is in `near`."""
        prior = np.array([near[aim].get(trait, 0) for aim, trait in self.columns])
        weights = np.linalg.solve(self.squares + pull * np.eye(len(prior)), self.gains + pull * prior)
        section = {aim: dict(traits) for aim, traits in near.items()}
        for (aim, trait), weight in zip(self.columns, weights.tolist(), strict=True):
            section[aim][trait] = weight
        return {
            aim: {trait: weight for trait, weight in traits.items() if abs(weight) >= SMALLEST_WEIGHT}
            for aim, traits in section.items()
        }
