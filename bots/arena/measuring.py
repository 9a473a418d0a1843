"""Plays a match for as many deals as it needs."""

from collections import Counter
from contextlib import closing

from tqdm import tqdm

from bots.arena.contestant import Contestant
from bots.arena.intervals import rules_out
from bots.arena.match import BadMatch, DealScore, Match
from bots.arena.processes import MAX_PROCESSES, play_deals
from bots.arena.report import Report, report
from bots.levels import Strategy
from bots.typed_input import changed_rules, read_strategy
from games.engine import Rules

DEALS, MOST_DEALS = 100, 5000


def measure(
    first: str | Strategy,
    rival: str | Strategy,
    *,
    rules: Rules | str = "classic",
    partner: str | Strategy | None = None,
    deals: int | None = None,
    until_clear: bool = False,
    seed: int = 0,
    processes: int = 1,
) -> Report:
    """Plays `first` against `rival`, each a level's name or a strategy. The options are those of the command.

    >>> measure("medium", "medium", rules=Rules.of(round_limit=1), deals=2).wins
    0.5
    """
    ours = _contestant(first)
    beside = ours if partner is None else _contestant(partner)
    match = Match(changed_rules(rules), ours, _contestant(rival), beside, seed)
    return play_match(match, deals, until_clear, processes)


def play_match(match: Match, deals: int | None, until_clear: bool, processes: int) -> Report:
    if deals is None:
        deals = MOST_DEALS if until_clear else DEALS
    if deals < 2:
        raise BadMatch("A match needs at least 2 deals.")
    if not 1 <= processes <= MAX_PROCESSES:
        raise BadMatch(f"A match takes from 1 to {MAX_PROCESSES} processes.")
    deal_scores: list[DealScore] = []
    shares: Counter[float] = Counter()
    with (
        closing(play_deals(match, deals, processes)) as played,
        tqdm(played, total=deals, unit="deal", leave=False, disable=None) as bar,  # on a terminal only
    ):
        for score in bar:
            deal_scores.append(score)
            shares[score.wins] += 1
            if until_clear and rules_out(shares, match.par):
                break
    return report(match, deal_scores, until_clear)


def _contestant(player: str | Strategy) -> Contestant:
    name = player if isinstance(player, str) else getattr(player, "__qualname__", type(player).__name__)
    return Contestant(name, read_strategy(player))
