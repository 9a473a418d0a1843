from dataclasses import asdict

import pytest

from bots.typed_input import read_rules
from games.engine import PRESETS
from tests.support.random_games import random_rules


@pytest.mark.parametrize(
    "texts",
    [
        ["target_score=1000,blind_nil=true,bag_limit=null,deck=jokers_deuce"],
        ["blind nil target score 1000 deck jokers deuce bag limit none"],
        ["target_score=1000 blind_nil bag_limit=none deck=jokers-deuce"],
        [" Target Score: 1,000; BLIND-NIL = Yes, bag limit = off, deck = Jokers Deuce, boston=off,"],
        [
            '{"target_score": 300, "blind nil": true, "bag_limit": null}',
            "deck=jokers_deuce",
            "targetscore=1000",
        ],
    ],
)
def test_rules_are_read_as_people_type_them(texts):
    wanted = PRESETS["whiz"].rules(target_score=1000, blind_nil=True, bag_limit=None, deck="jokers_deuce")
    assert read_rules(" Whiz", None, texts) == wanted


@pytest.mark.parametrize("seed", range(20))
def test_any_rules_can_be_typed_with_only_spaces_between_them(seed):
    rules = random_rules(seed)
    typed = " ".join(f"{name}={value}".replace("_", " ") for name, value in asdict(rules).items())
    assert read_rules("street", None, [typed]) == rules


def test_the_mode_may_be_among_the_rules():
    assert read_rules("classic", None, ["mode=Cut-throat players=3"]) == PRESETS["three-player"].rules()


@pytest.mark.parametrize(
    ("preset", "text", "reason"),
    [
        ("clasic", "", "no preset called 'clasic'. Did you mean classic?"),
        ("classic", "target=300", "Did you mean target_score?"),
        ("classic", "blind_nil, nil=50", "Did you mean nil_points or nil_pass?"),
        ("classic", "blind_nil_pas", "Did you mean blind_nil_pass?"),
        ("classic", "blind_nil=", "blind_nil needs a value"),
        ("classic", "fun=on", "The rules are mode, target_score"),
        ("classic", "target_score", "target_score needs a value"),
        ("classic", "target_score=2.5", "must be a whole number, not '2.5'"),
        ("classic", "target_score=off", "must be a whole number, not 'off'"),
        ("classic", "target_score=5", "from 50 to 2000"),
        ("classic", "blind_nil=maybe", "not 'maybe'"),
        ("classic", "{target_score: 300}", "not valid JSON"),
        ("suicide", "nil_points=off", "Suicide needs nil"),
    ],
)
def test_rules_that_cannot_be_read_or_played_are_refused_with_the_reason(preset, text, reason):
    with pytest.raises(ValueError, match=reason):
        read_rules(preset, None, [text])
