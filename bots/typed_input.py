"""Presets, rules and levels as people type them. What cannot be read is a `ValueError` that says why."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, fields
from difflib import get_close_matches
from typing import Any, get_args

from bots.levels import LEVELS, Strategy
from games.engine import PRESETS, Refusal, Rules
from games.engine.presets import Preset
from spades_api.core.words import squeeze

_TYPES = {rule.name: rule.type for rule in fields(Rules)}
_SPELLINGS = (name.replace("_", r"[\s_-]*") for name in sorted(_TYPES, key=len, reverse=True))
_NAME = re.compile(rf"(?<!\S)({'|'.join(_SPELLINGS)})(?![\w-])", re.IGNORECASE)
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


def read_strategy(player: str | Strategy) -> Strategy:
    """The level of that name, or the strategy itself."""
    return player if callable(player) else LEVELS[known("level", player, LEVELS)]


def read_rules(preset: str, mode: str | None, changes: Iterable[str]) -> Rules:
    """A preset's rules after each text of changes, which is a JSON object or a list such as this.

    >>> rules = read_rules("Quick", None, ["Target score = 1,000, blind-nil; bag_limit=off"])
    >>> rules.target_score, rules.blind_nil, rules.bag_limit
    (1000, True, None)
    """
    chosen = {"mode": mode} | {name: value for text in changes for name, value in _changes(text)}
    return changed_rules(preset, **chosen)


def changed_rules(rules: Rules | Preset | str, /, **changes: Any) -> Rules:
    """These rules, or those of a preset, with some changes."""
    try:
        if isinstance(rules, Rules):
            return Rules.of(**asdict(rules) | changes)
        preset = rules if isinstance(rules, Preset) else PRESETS[known("preset", rules, PRESETS)]
        return preset.rules(**changes)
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
    for part in re.split(r"[,;\n]", re.sub(r"(?<=\d),(?=\d{3})", "", text)):
        # A space may be inside a name or a word, so it is the names that part one change from the next.
        unknown, *pieces = _NAME.split(part)
        if unknown.strip():
            raise _unknown("rule", re.split("[=:]", unknown)[0].strip(), _TYPES)
        for typed_name, rest in zip(pieces[::2], pieces[1::2], strict=True):
            name = known("rule", typed_name, _TYPES)
            if not rest.strip() and _TYPES[name] is bool:
                yield name, True
            elif word := rest.strip().lstrip("=:").strip():
                yield name, _value(_TYPES[name], word)
            else:
                raise ValueError(f"{name} needs a value: write {name}=VALUE.")


def _value(kind: object, word: str) -> object:
    """A word that does not fit is passed on, for `Rules.of` to refuse with the reason."""
    plain = word.lower()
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
    for name in names:
        if squeeze(name) == squeeze(str(typed)):
            return name
    raise _unknown(what, str(typed), names)


def _unknown(what: str, typed: str, names: Collection[str]) -> ValueError:
    near = [name for name in names if squeeze(typed) and squeeze(name).startswith(squeeze(typed))]
    near = near or get_close_matches(typed.lower(), names, 1)
    advice = f"Did you mean {' or '.join(near)}?" if near else f"The {what}s are {', '.join(names)}."
    return ValueError(f"There is no {what} called {typed!r}. {advice}")
