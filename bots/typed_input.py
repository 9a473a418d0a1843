"""Presets, rules and levels as people type them. What cannot be read is a `ValueError` that says why."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields
from difflib import get_close_matches
from typing import Any, get_args

from bots.levels import LEVELS, Strategy
from games.engine import PRESETS, Refusal, Rules
from spades_api.core.words import squeeze

_TYPES = {rule.name: rule.type for rule in fields(Rules)}
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


def read_strategy(player: str | Strategy) -> Strategy:
    """The level of that name, or the strategy itself."""
    return player if callable(player) else LEVELS[known("level", str(player), LEVELS)]


def read_rules(preset: str, mode: str | None = None, changes: Iterable[str] = ()) -> Rules:
    """A preset's rules after each text of changes, which is a JSON object or a list such as this.

    >>> rules = read_rules("Quick", None, ["Target score = 1,000, blind-nil; bag_limit=off"])
    >>> rules.target_score, rules.blind_nil, rules.bag_limit
    (1000, True, None)
    """
    chosen = {"mode": mode} | {name: value for text in changes for name, value in _changes(text)}
    try:
        return PRESETS[known("preset", preset, PRESETS)].rules(**chosen)
    except Refusal as refusal:
        raise ValueError(refusal) from None


def _changes(text: str) -> Iterator[tuple[str, Any]]:
    if text.lstrip().startswith("{"):
        try:
            given = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"The rules are not valid JSON: {error}.") from None
        yield from ((known("rule", name, _TYPES), value) for name, value in given.items())
        return
    tidy = re.sub(r"\s*[=:]\s*", "=", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    for part in re.split(r"[,;\n]", tidy):
        # A space may be inside a name or a word, so it parts changes only where nothing else does.
        for change in part.split() if part.count("=") > 1 else [part]:
            if change.strip():
                typed_name, equals, word = change.strip().partition("=")
                name = known("rule", typed_name, _TYPES)
                if not equals and _TYPES[name] is not bool:
                    raise ValueError(f"{name} needs a value: write {name}=VALUE.")
                yield name, _value(_TYPES[name], word) if equals else True


def _value(kind: object, word: str) -> object:
    """A word that does not fit is passed on, for `Rules.of` to refuse with the reason."""
    plain = word.strip().lower()
    if kind is bool:
        return plain in (*_YES, "1") if plain in (*_YES, *_NO, "1", "0") else word
    if plain in ("none", "null", *_NO):
        if type(None) in get_args(kind):
            return None
        if "none" in get_args(kind):
            return "none"
    return int(plain) if re.fullmatch(r"[+-]?\d{1,18}", plain) else word


def known(what: str, typed: str, names: Collection[str]) -> str:
    """The one of `names` that was meant, whatever its case, spaces and hyphens."""
    by_spelling = {squeeze(name): name for name in names}
    if squeeze(typed) in by_spelling:
        return by_spelling[squeeze(typed)]
    near = get_close_matches(squeeze(typed), by_spelling, 1)
    advice = f"Did you mean {by_spelling[near[0]]}?" if near else f"The {what}s are {', '.join(names)}."
    raise ValueError(f"There is no {what} called {typed!r}. {advice}")
