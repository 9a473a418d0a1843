import pytest

from bots.typed_input import read_rules
from games.engine import PRESETS


@pytest.mark.parametrize(
    "texts",
    [
        ["target_score=1000,blind_nil=true,bag_limit=null,deck=jokers_deuce"],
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


def test_the_mode_may_be_among_the_rules():
    assert read_rules("classic", None, ["mode=Cut-throat players=3"]) == PRESETS["three-player"].rules()


@pytest.mark.parametrize(
    ("preset", "text", "reason"),
    [
        ("clasic", "", "no preset called 'clasic'. Did you mean classic?"),
        ("classic", "target=300", "Did you mean target_score?"),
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
