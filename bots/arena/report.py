"""A match's result, with its uncertainty."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, pvariance

import numpy as np

from bots.arena.match import Match, Outcome
from bots.arena.player import Player

Z = NormalDist().inv_cdf(0.975)


def win_interval(shares: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the share of wins, from each deal's share.

    The games of one deal are not independent, so the deal is the unit. Wilson's form keeps the
    interval honest after a clean sweep, where the spread alone would claim certainty.

    >>> [round(end, 2) for end in win_interval([1.0] * 20)]
    [0.84, 1.0]
    """
    mean, spread = fmean(shares), pvariance(shares)
    # As many independent games as would tell as much as these deals do.
    games = len(shares) * (mean * (1 - mean) / spread if spread else 1)
    centre = (mean + Z**2 / (2 * games)) / (1 + Z**2 / games)
    reach = Z * sqrt(mean * (1 - mean) / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
    return max(centre - reach, 0), min(centre + reach, 1)


def margin_a_round(outcomes: Sequence[Outcome]) -> tuple[float, float]:
    """The first player's lead in points a round, and the half-width of its 95% interval."""
    rounds = sum(each.rounds for each in outcomes)
    mean = sum(each.margin for each in outcomes) / rounds
    squares = sum((each.margin - mean * each.rounds) ** 2 for each in outcomes)
    return mean, Z * sqrt(squares * len(outcomes) / (len(outcomes) - 1)) / rounds


def report(match: Match, outcomes: Sequence[Outcome]) -> str:
    sides, shares = len(match.rules.sides), [each.wins for each in outcomes]
    low, high = win_interval(shares)
    margin, reach = margin_a_round(outcomes)
    players = {"first": match.first, "rival": match.rival}
    if match.partner not in players.values():
        players["partner"] = match.partner
    columns = [_figures(player) for player in players.values()]
    lines = [
        *(f"{role}: {player.name}" for role, player in players.items()),
        "",
        " " * 20 + "".join(f"{role:>10}" for role in players),
        *(f"{row:<20}" + "".join(f"{column[row]:>10}" for column in columns) for row in columns[0]),
        "",
        *(
            f"{role} had {_faults(player)}, and `easy` moved for it. The first: {player.first_fault}"
            for role, player in players.items()
            if player.faults
        ),
        f"first leads by {margin:+.1f} +/- {reach:.1f} points a round",
        f"first wins {fmean(shares):.1%} of {len(shares) * sides} games "
        f"(95% interval {low:.1%} to {high:.1%}; par {1 / sides:.1%})",
    ]
    return "\n".join(lines)


def _faults(player: Player) -> str:
    return "faults (" + ", ".join(f"{kind}: {count}" for kind, count in player.faults.items()) + ")"


def _figures(player: Player) -> dict[str, str]:
    def ratio(part: float, whole: int, form: str) -> str:
        return format(part / whole, form) if whole else "-"

    bids, nils, milliseconds = player.bids.total(), player.bids[0], 1000 * np.array(player.seconds)
    return {
        "points a round": ratio(player.points, player.rounds, ".1f"),
        "mean bid": ratio(sum(player.bids.elements()), bids, ".2f"),
        "set": ratio(player.sets, player.rounds, ".1%"),
        "nil bid": ratio(nils, bids, ".1%"),
        "nil made": ratio(player.nils_made, nils, ".1%"),
        "bags a round": ratio(player.bags, player.rounds, ".2f"),
        "ms a move, mean": f"{milliseconds.mean():.2f}",
        "ms a move, p99": f"{np.percentile(milliseconds, 99):.2f}",
    }
