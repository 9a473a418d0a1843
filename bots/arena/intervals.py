"""How sure a match's figures are. The games of one deal are not independent, so the deal is the unit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, log, log1p, sqrt
from statistics import NormalDist, fmean, pvariance

from bots.arena.match import DealScore

ERROR_RATE = 0.05
Z = NormalDist().inv_cdf(1 - ERROR_RATE / 2)
STAKES = (0.9, 0.6, 0.35, 0.2, 0.1, 0.05)
"""Parts of a bettor's wealth. Large ones find a large lead soon, and small ones find a small lead at all."""


def win_interval(shares: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the share of wins, from each deal's share, in a match of a fixed length.

    Wilson's form keeps the interval honest after a clean sweep, where the spread alone would claim certainty.

    >>> [round(end, 2) for end in win_interval([1.0] * 20)]
    [0.84, 1.0]
    """
    mean, spread = fmean(shares), pvariance(shares)
    # As many independent games as would tell as much as these deals do.
    games = len(shares) * (mean * (1 - mean) / spread if spread else 1)
    centre = (mean + Z**2 / (2 * games)) / (1 + Z**2 / games)
    half_width = Z * sqrt(mean * (1 - mean) / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
    return max(centre - half_width, 0), min(centre + half_width, 1)


def rules_out(shares: Mapping[float, int], claim: float) -> bool:
    """Whether these counts of deals, by their share of wins, show that the true share is not `claim`.

    It may be asked after every deal. A bettor for each stake, on each side of the claim, bets on every deal
    at odds that are fair if the claim is true. Their mean wealth is then a martingale, and by Ville's
    inequality the chance that it ever grows twentyfold is at most one in twenty.
    """
    bets = [stake / room for stake in STAKES for room in (claim, claim - 1)]
    growths = [sum(count * log1p(bet * (share - claim)) for share, count in shares.items()) for bet in bets]
    most = max(growths)
    return most + log(fmean(exp(growth - most) for growth in growths)) >= -log(ERROR_RATE)


def anytime_win_interval(shares: Sequence[float]) -> tuple[float, float]:
    """The shares of wins that are not ruled out: a 95% interval wherever the match was stopped.

    >>> [round(end, 2) for end in anytime_win_interval([1.0] * 20)]
    [0.75, 1.0]
    """
    counts = Counter(shares)

    def edge(outside: float) -> float:
        # The wealth is convex in the claim, and has not grown at the mean, so there is one edge each way.
        inside = fmean(shares)
        while abs(outside - inside) > 1e-9:
            middle = (inside + outside) / 2
            inside, outside = (inside, middle) if rules_out(counts, middle) else (middle, outside)
        return outside

    return edge(0.0), edge(1.0)


def margin_a_round(deal_scores: Sequence[DealScore]) -> tuple[float, float]:
    """The first contestant's lead in points a round, and the half-width of its 95% interval."""
    rounds = sum(each.rounds for each in deal_scores)
    mean = sum(each.margin for each in deal_scores) / rounds
    squares = sum((each.margin - mean * each.rounds) ** 2 for each in deal_scores)
    return mean, Z * sqrt(squares * len(deal_scores) / (len(deal_scores) - 1)) / rounds
