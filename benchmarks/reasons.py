"""How true the figures in a review's reasons are, when both moves are played out again on other deals."""

import argparse
from collections import Counter
from statistics import fmean

from threadpoolctl import threadpool_limits
from tqdm import tqdm

from benchmarks.review import first_rounds
from bots.coaching.outcomes import Figure, play_out
from bots.coaching.reviews import judged
from bots.coaching.verdicts import LEAST_LOSS


def counted_again(verdict, reasons, deals):
    """Each reason, with its figure in every new deal after the better move and after the worse."""
    both = play_out(verdict.view, [verdict.best.move, verdict.other.move], deals, seed=1000)
    return [(each, *(found.figures[Figure(each.code, each.seat)] for found in both)) for each in reasons]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--deals", type=int, default=400)
    options, mistakes, sizes = parser.parse_args(), Counter(), []
    for decisions, _ in tqdm(list(first_rounds("medium", "reasons", options.rounds)), disable=None):
        for verdict in judged(decisions):
            if verdict.loss >= LEAST_LOSS:
                reasons = verdict.reasons()
                stated = [each for each in reasons if None not in (each.better, each.worse)]
                mistakes.update(all=1, figure=bool(stated), bare=reasons[0].code == "judgement")
                for each, better, worse in counted_again(verdict, stated, options.deals) if stated else ():
                    sizes.append((better - worse).mean() / (each.better - each.worse))
    print(f"{mistakes['all']} mistakes of medium: {mistakes['figure']} with a figure,", end=" ")
    print(f"{mistakes['bare']} with no figure, fact or proof in the better move's favour")
    print(
        f"{len(sizes)} differences stated: {sum(size > 0 for size in sizes)} went the same way again,",
        end=" ",
    )
    print(f"at {fmean(sizes):.0%} of the size")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
