import pytest

from games.engine.cards import ALL_CARDS
from games.engine.notation import parse_card, show_card


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("as", "AS"), (" 10d\r\n", "TD"), ("A♠", "AS"), ("q♥\ufe0f", "QH"), ("♢10", "TD"), ("k c", "KC"),
        ("Queen of Hearts", "QH"), ("ＡＳ", "AS"), ("bj", "BJ"), ("Little Joker", "LJ"),
    ],
)  # fmt: skip
def test_a_card_is_read_as_people_type_it(typed, card):
    assert parse_card(typed) == card


@pytest.mark.parametrize("typed", ["", "A", "1S", "11H", "AX", "AS KS", "joker"])
def test_anything_else_is_not_a_card(typed):
    with pytest.raises(ValueError, match="not a card"):
        parse_card(typed)


def test_every_card_reads_back_as_it_is_written_and_shown():
    assert (
        [parse_card(card) for card in ALL_CARDS]
        == [parse_card(show_card(c)) for c in ALL_CARDS]
        == [*ALL_CARDS]
    )
