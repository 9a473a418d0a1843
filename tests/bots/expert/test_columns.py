"""A column holds what its name says."""

import numpy as np
import pytest

from bots.expert import columns
from bots.expert.batch import ACROSS, LEFT, ME, RIGHT
from bots.expert.candidates import candidates_of
from bots.expert.features import features
from bots.expert.position import position_of
from bots.expert.row_rules import card_numbers
from tests.bots.positions import playing


@pytest.fixture(scope="module")
def described():
    """I hold K-8-6 of hearts. Left has trumped the ace, across is on nil, and right leads the nine."""
    hand = "9S 4S KH 8H 6H 7D 5D 3D JC 9C 8C"
    seen = playing("", hand, [3, 2, 0, 4], 3, "AH 2H 2S 4H, 2C 3C AC 4C, 9H", "").view
    position = position_of(seen)
    candidates = candidates_of(position)
    inputs = features(position, candidates)
    card_of = {number: card for card, number in card_numbers(seen.rules.pack).items()}
    return inputs, dict(zip(map(card_of.get, candidates.move), inputs.candidates, strict=True))


def test_the_columns_of_a_card(described):
    _, cards = described

    def column(name):
        return {card: values[columns.CARD[name]].tolist() for card, values in cards.items()}

    assert column("takes_over") == column("is_my_highest") == {"KH": 1, "8H": 0, "6H": 0}
    assert column("is_highest_loser") == {"KH": 0, "8H": 1, "6H": 0}
    assert column("is_my_lowest") == {"KH": 0, "8H": 0, "6H": 1}
    assert column("unseen_above") == {"KH": 0, "8H": 3 / 4, "6H": 4 / 4}
    assert column("may_trump")["KH"] == [1, 0, 0]


def test_the_columns_of_a_suit(described):
    inputs, _ = described
    spades, hearts, *_ = inputs.suits[0]
    assert (spades[columns.SUIT["is_spades"]], hearts[columns.SUIT["is_led"]]) == (1, 1)
    assert np.flatnonzero(hearts[columns.SUIT["held_from_top"]]).tolist() == [0, 4, 6]
    assert hearts[columns.SUIT["void"]].tolist() == [1, 0, 0]
    assert hearts[columns.SUIT["led"]].tolist() == [0, 0, 0, 2 / 2]


def test_the_columns_of_the_round_and_its_seats(described):
    inputs, _ = described
    (round,) = inputs.round
    seats = round[columns.ROUND["seats"]].reshape(4, -1)

    def seats_with(name):
        return np.flatnonzero(seats[:, columns.SEAT_IN_ROUND[name]]).tolist()

    assert round[columns.ROUND["spades_broken"]] == 1
    assert round[columns.ROUND["already_moved"]].tolist() == [0, 1, 0, 0]
    assert seats_with("nil_stands") == [ACROSS]
    assert seats_with("winning_the_trick") == [RIGHT]
    assert seats_with("still_to_move") == [ME, LEFT, ACROSS]


@pytest.mark.parametrize("names", [["bid"], ["bid", "voids", "bags"]])
def test_a_column_can_be_neither_left_out_nor_made_up(names):
    with pytest.raises(TypeError, match="Missing or unknown"):
        columns.Columns(4, bid=1, voids=2).fill((1,), **dict.fromkeys(names, 0))
