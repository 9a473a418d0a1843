"""Weights other than the shipped ones, such as those of a training run."""

from math import isfinite
from os import PathLike
from pathlib import Path
from random import Random
from zipfile import BadZipFile, is_zipfile

from bots.expert.appraisal import appraise
from bots.expert.policy import Policy
from games.engine import Rules, new_game, view


class BadWeights(ValueError):
    """A file that the expert cannot play with, and why."""


def load_policy(path: str | PathLike[str]) -> Policy:
    """The net in a weights file, for the `policy` of `choose` and `appraise`. Its layers may be any width."""
    file = Path(path).expanduser()
    if not file.is_file():
        raise BadWeights(f"There is no weights file at {file}.")
    if not is_zipfile(file):
        raise BadWeights(f"{file} cannot be read as a weights file, which is the .npz that training writes.")
    # One decision runs every layer, so it finds whatever does not fit.
    state = new_game(Rules.of(), "trial")
    assert state.turn is not None
    try:
        policy = Policy(file)
        appraisals = appraise(view(state, state.turn), Random(0), policy=policy)
    except KeyError as missing:
        raise BadWeights(f"{file} is not the expert's weights: it has no {missing}.") from None
    except (ValueError, TypeError, IndexError, AttributeError, BadZipFile) as error:
        raise BadWeights(
            f"{file} does not fit this release's expert. It is damaged, or was trained on other inputs."
        ) from error
    if not all(isfinite(each.value) for each in appraisals):
        raise BadWeights(f"{file} gives values that are not numbers: its training may have diverged.")
    return policy
