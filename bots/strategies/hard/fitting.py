"""Fits `weights.toml` on self-play: `python -m bots.strategies.hard.fitting`.

It begins at the starting weights, whatever the file holds. Each pass plays rounds with the weights so far,
then finds the weights that best explain what came of each move. No other player's moves are used.
"""

import argparse
import subprocess
from collections import defaultdict
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from threadpoolctl import threadpool_limits
from tqdm import tqdm

from bots.strategies.hard import starting
from bots.strategies.hard.regression import CardEvidence, fit_bids
from bots.strategies.hard.rollouts import Sample, samples
from bots.strategies.hard.weights import PATH, WEIGHTS, Section, play_section
from games.engine import PRESETS, Rules


class Course(NamedTuple):
    """The games from which one section of bid weights is fitted, and perhaps two of card weights."""

    games: list[Rules]
    rounds: float
    """Its share of `--rounds`."""
    cards: bool = False


COURSES = {
    "partnership": Course([PRESETS["classic"].rules()], 1, cards=True),
    "cutthroat": Course([PRESETS["cutthroat"].rules()], 0.7, cards=True),
    "two-player": Course([PRESETS["two-player"].rules()], 1, cards=True),
    "three-player": Course([PRESETS["three-player"].rules()], 0.7),
    "suicide": Course([PRESETS["suicide"].rules()], 0.5),
    "nil-pass": Course([Rules.of(nil_pass=size) for size in (2, 1, 3, 2, 4)], 0.7),
}
PASSES = (1, 2, 4)
"""The length of each pass, in proportion. Cards are fitted on every pass so far, and bids on the last two."""
# How strongly a fit is held to the starting weights. What follows a lead is mostly luck, so leads are held
# harder. Both figures were chosen by cross-validation.
PULLS = {"lead": 100, "follow": 20}
ROUNDS, FEWEST_ROUNDS = 3000, 700


def starting_weights() -> dict[str, Section]:
    bids = {f"{name}-bid": starting.BIDS for name in COURSES}
    return bids | {
        f"{name}-{turn}": starting.CARDS for name, course in COURSES.items() if course.cards for turn in PULLS
    }


def fit(rounds: int, seed: int) -> None:
    """Replaces `WEIGHTS`."""
    WEIGHTS.clear()
    WEIGHTS.update(starting_weights())
    evidence: dict[str, CardEvidence] = defaultdict(CardEvidence)
    earlier_bids: dict[str, list[Sample]] = defaultdict(list)
    for number, length in enumerate(PASSES, 1):
        for name, course in COURSES.items():
            count = round(rounds * course.rounds * length / sum(PASSES))
            played = islice(
                samples(course.games, Random(f"{seed} {number} {name}"), cards=course.cards), count
            )
            bids = []
            for sample in chain.from_iterable(tqdm(played, f"pass {number}, {name}", count, disable=None)):
                if sample.view.legal.bids:
                    bids.append(sample)
                else:
                    evidence[play_section(sample.view)].add(sample)
            WEIGHTS[f"{name}-bid"] = fit_bids(earlier_bids[name] + bids)
            earlier_bids[name] = bids
            for turn, pull in PULLS.items() if course.cards else ():
                WEIGHTS[f"{name}-{turn}"] = evidence[f"{name}-{turn}"].fit(starting.CARDS, pull)


def save(path: Path, origin: str) -> None:
    lines = [f"# {origin}"]
    for name, section in sorted(WEIGHTS.items()):
        for aim, weights in section.items():
            if weights:
                lines += ["", f"[{name}.{aim}]"]
                lines += [f"{trait} = {weight:.3f}" for trait, weight in sorted(weights.items())]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _commit() -> str:
    """The checkout's commit, marked if its files have been changed."""
    command = ["git", "describe", "--always", "--dirty", "--exclude", "*"]
    try:
        return subprocess.check_output(command, cwd=PATH.parent, stderr=subprocess.DEVNULL, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of the classic game, in all ({ROUNDS})")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=PATH, help="in place of the shipped file")
    asked = parser.parse_args()
    if asked.rounds < FEWEST_ROUNDS:
        parser.error(f"--rounds must be at least {FEWEST_ROUNDS}: fewer would fit noise.")
    if asked.output.is_dir() or not asked.output.parent.is_dir():
        parser.error("--output must name a file in a folder that exists.")
    command = f"python -m bots.strategies.hard.fitting --rounds {asked.rounds} --seed {asked.seed}"
    origin = f"Written by `{command}` at commit {_commit()}."
    with threadpool_limits(1):
        fit(asked.rounds, asked.seed)
    save(asked.output, origin)


if __name__ == "__main__":
    main()
