"""The contestant that a name on the command line stands for."""

import pkgutil
import re
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from bots import expert
from bots.arena.contestant import Contestant
from bots.arena.match import BadMatch
from bots.arena.program import Program
from bots.levels import LEVELS, Strategy


def named_contestant(name: str, weights: str | None, timeout: float, programs: ExitStack) -> Contestant:
    """A program that this starts is closed with `programs`."""
    level = name.strip().lower()
    if weights is not None:
        if level != "expert":
            raise BadMatch(f"Only expert takes a weights file, and this one is given to {name!r}.")
        return Contestant(f"expert ({weights})", _expert(weights))
    if level in LEVELS:
        return Contestant(level, LEVELS[level])
    if re.fullmatch(r"[\w.]+:[\w.]+", name.strip()):
        return Contestant(name, _function(name.strip()))
    try:
        return Contestant(name, programs.enter_context(closing(Program(name, timeout))))
    except (OSError, ValueError) as error:
        raise BadMatch(
            f"{name!r} is neither a level ({', '.join(LEVELS)}) nor a command that can be run: {error}"
        ) from None


def _expert(weights: str) -> Strategy:
    try:
        return partial(expert.choose, policy=expert.load_policy(weights))
    except ValueError as error:
        raise BadMatch(error) from None


def _function(name: str) -> Strategy:
    # `python -m` looks in the working directory, and an installed script such as `spades` does not.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        strategy: Strategy = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (ImportError, AttributeError, ValueError) as error:
        raise BadMatch(f"{name!r} cannot be imported: {error}") from None
    if not callable(strategy):
        raise BadMatch(f"{name!r} is not a function.")
    return strategy
