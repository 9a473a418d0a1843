"""How well the worth of the cards, as a review gives it, foretells a round between players of one level."""

import argparse
from random import Random
from statistics import correlation, linear_regression, stdev

from threadpoolctl import threadpool_limits
from tqdm import trange

from bots.coaching.luck import worth_of_cards
from bots.levels import LEVELS
from games.engine import Rules, State, after, replay, start, view


def cards_and_lead(level, secret):
    state, rng = State.new(Rules.of(), secret), Random(secret)
    (dealt,) = start(state)
    state = replay(state, [dealt])
    while state.turn is not None and state.round.number == 1:
        state = after(state, LEVELS[level](view(state, state.turn), rng))
    return worth_of_cards(state.rules, dealt, 0), state.scores[0] - state.scores[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    options = parser.parse_args()
    rounds = [cards_and_lead(options.level, f"luck/{n}") for n in trange(options.rounds, disable=None)]
    cards, leads = zip(*rounds, strict=True)
    slope, explained = linear_regression(cards, leads).slope, correlation(cards, leads) ** 2
    margin = 1.96 * stdev(leads) / stdev(cards) * ((1 - explained) / len(rounds)) ** 0.5
    print(f"a point of cards brings {slope:.2f} ± {margin:.2f} points of lead")
    print(f"the cards explain {explained:.0%} of the lead's variance")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
