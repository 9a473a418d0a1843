"""Who won a match and by how much, as a value, as text and as JSON."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Literal

import numpy as np

from bots.arena.contestant import Contestant
from bots.arena.intervals import anytime_win_interval, margin_a_round, win_interval
from bots.arena.match import DealScore, Match
from games.engine import Rules
from games.engine.house_rules import house_rules

_ROWS = {
    "points_a_round": ("points a round", ".1f"),
    "mean_bid": ("mean bid", ".2f"),
    "set": ("set", ".1%"),
    "nil_bid": ("nil bid", ".1%"),
    "nil_made": ("nil made", ".1%"),
    "bid_blind": ("bid blind", ".1%"),
    "redeals_a_round": ("redeals a round", ".3f"),
    "bags_a_round": ("bags a round", ".2f"),
    "ms_mean": ("ms a move, mean", ".2f"),
    "ms_p99": ("ms a move, p99", ".2f"),
    "cpu_ms_mean": ("CPU ms a move, mean", ".2f"),
    "cpu_ms_p99": ("CPU ms a move, p99", ".2f"),
}


@dataclass(frozen=True, kw_only=True)
class Figures:
    """How one contestant played. A figure is None if the rules or the play gave it nothing to count."""

    name: str
    points_a_round: float
    mean_bid: float | None
    set: float
    nil_bid: float | None
    nil_made: float | None
    bid_blind: float | None
    redeals_a_round: float | None
    bags_a_round: float
    ms_mean: float | None
    ms_p99: float | None
    cpu_ms_mean: float | None
    cpu_ms_p99: float | None
    faults: dict[str, int]
    first_fault: str | None


@dataclass(frozen=True, kw_only=True)
class Report:
    """Results are the first contestant's, and intervals are 95%. docs/arena.md describes each field."""

    rules: Rules
    seed: int
    mixed: bool
    until_clear: bool
    deals: int
    games: int
    wins: float
    wins_interval: tuple[float, float]
    par: float
    verdict: Literal["stronger", "weaker", "unclear"]
    lead: float
    lead_interval: tuple[float, float]
    players: dict[str, Figures]

    def json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    def __str__(self) -> str:
        changes = [f"{name}={getattr(self.rules, name)}" for name in house_rules(self.rules)]
        low, high = self.wins_interval
        lines = [
            *(f"{role}: {player.name}" for role, player in self.players.items()),
            f"rules: {', '.join([self.rules.mode, *changes])}",
            "",
            " " * 20 + "".join(f"{role:>10}" for role in self.players),
            *self._table(),
            "",
            *(
                f"{role} had {_faults(player)}, and `easy` moved for it. The first: {player.first_fault}"
                for role, player in self.players.items()
                if player.faults
            ),
            *([f"after {self.deals} deals, {_VERDICTS[self.verdict]}"] if self.until_clear else []),
            f"first leads by {self.lead:+.1f} +/- {self.lead_interval[1] - self.lead:.1f} points a round",
            f"first wins {self.wins:.1%} of {self.games} games "
            f"(95% interval {low:.1%} to {high:.1%}; par {self.par:.1%})",
        ]
        return "\n".join(lines)

    def _table(self) -> list[str]:
        return [
            f"{title:<20}" + "".join(f"{'-' if each is None else format(each, form):>10}" for each in row)
            for name, (title, form) in _ROWS.items()
            if (row := [getattr(player, name) for player in self.players.values()]).count(None) < len(row)
        ]


_VERDICTS = {
    "stronger": "first is clearly stronger",
    "weaker": "first is clearly weaker",
    "unclear": "the result is still not clear",
}


def report(match: Match, deal_scores: Sequence[DealScore], until_clear: bool = False) -> Report:
    shares = [each.wins for each in deal_scores]
    low, high = (anytime_win_interval if until_clear else win_interval)(shares)
    lead, half_width = margin_a_round(deal_scores)
    return Report(
        rules=match.rules,
        seed=match.seed,
        mixed=match.partner is match.rival,
        until_clear=until_clear,
        deals=len(shares),
        games=len(shares) * len(match.rules.sides),
        wins=fmean(shares),
        wins_interval=(low, high),
        par=match.par,
        verdict="stronger" if low > match.par else "weaker" if high < match.par else "unclear",
        lead=lead,
        lead_interval=(lead - half_width, lead + half_width),
        players={role: _figures(contestant, match.rules) for role, contestant in match.contestants.items()},
    )


def _faults(player: Figures) -> str:
    return "faults (" + ", ".join(f"{kind}: {count}" for kind, count in player.faults.items()) + ")"


def _figures(contestant: Contestant, rules: Rules) -> Figures:
    def ratio(part: float, whole: int) -> float | None:
        return part / whole if whole else None

    record = contestant.record
    bids = record.bids.total()
    ms_mean, ms_p99 = _milliseconds(record.seconds)
    cpu_ms_mean, cpu_ms_p99 = _milliseconds(record.cpu_seconds)
    return Figures(
        name=contestant.name,
        points_a_round=record.points / record.rounds,
        mean_bid=ratio(sum(record.bids.elements()), bids),
        set=record.sets / record.rounds,
        nil_bid=ratio(record.nils, bids) if rules.nil_points else None,
        nil_made=ratio(record.nils_made, record.nils),
        bid_blind=ratio(record.blind, bids) if rules.blind_nil or rules.blind_bid_minimum else None,
        redeals_a_round=None if rules.redeal == "none" else record.redeals / record.rounds,
        bags_a_round=record.bags / record.rounds,
        ms_mean=ms_mean,
        ms_p99=ms_p99,
        cpu_ms_mean=cpu_ms_mean,
        cpu_ms_p99=cpu_ms_p99,
        faults=dict(Counter(fault.kind for fault in record.faults)),
        first_fault=record.faults[0].detail if record.faults else None,
    )


def _milliseconds(seconds: Sequence[float]) -> tuple[float, float] | tuple[None, None]:
    """The mean and the 99th percentile."""
    if not seconds:
        return None, None
    return 1000 * fmean(seconds), 1000 * float(np.percentile(seconds, 99))
