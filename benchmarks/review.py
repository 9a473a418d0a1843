"""The loss that a review finds in each level's play, beside the points that the level really drops.

A level takes one seat among three experts. Every level gets the same deals.
"""

import argparse
from random import Random
from statistics import fmean, stdev

from threadpoolctl import threadpool_limits
from tqdm import trange

from bots.coaching.reviews import accuracy, judged
from bots.levels import LEVELS
from games.engine import Rules, after, new_game, view


def first_round(level, secret):
    """Seat 0's decisions in a game's first round, and its side's lead after it."""
    state, rng, decisions = new_game(Rules.of(), secret), Random(secret), []
    while state.turn is not None and state.round.number == 1:
        seen = view(state, state.turn)
        move = LEVELS["expert" if seen.seat else level](seen, rng)
        if not seen.seat and seen.legal.is_a_choice:
            decisions.append((seen, move))
        state = after(state, move)
    # A bag is counted at its share of the penalty to come.
    ours, theirs = (score - 10 * bags for score, bags in zip(state.scores, state.bags, strict=True))
    return decisions, ours - theirs


def margin(values):
    return 1.96 * stdev(values) / len(values) ** 0.5


def interval(values):
    return f"{fmean(values):5.1f} ± {margin(values):.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--reviewed", type=int, default=200, help="how many of the rounds are reviewed")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    options = parser.parse_args()
    leads = {level: [] for level in (*options.levels, "expert")}
    losses = {level: [] for level in leads}
    with threadpool_limits(1):
        for number in trange(options.rounds, leave=False, disable=None):
            for level in leads:
                decisions, lead = first_round(level, f"review/{number}")
                leads[level].append(lead)
                if number < options.reviewed:
                    losses[level].append([verdict.loss for verdict in judged(decisions)])
    print(f"{'':8}{'accuracy':16}{'loss found':16}{'really lost':16}share found")
    for level, rounds in losses.items():
        found = [sum(each) for each in rounds]
        lost = [best - lead for lead, best in zip(leads[level], leads["expert"], strict=True)]
        row = "".join(f"{interval(each):16}" for each in ([accuracy(each) for each in rounds], found, lost))
        print(f"{level:8}{row}{share(found, lost) if any(lost) else ''}")


def share(found, lost):
    """The interval takes the two means as independent, which makes it a little wide."""
    ratio = fmean(found) / fmean(lost)
    return f"{ratio:.0%} ± {(margin(found) ** 2 + (ratio * margin(lost)) ** 2) ** 0.5 / abs(fmean(lost)):.0%}"


if __name__ == "__main__":
    main()
