import pytest

from games.engine import Bid, Pass, Play, Refusal, Rules, after, legal, new_game
from games.engine.notation import show_card
from tests.support.random_games import random_game


def test_cards_may_be_written_as_people_write_them():
    state = after(new_game(Rules.of(nil_pass=1), 7), Bid(0), Bid(3), Bid(3), Bid(3))
    for _ in range(2):
        card = legal(state, state.turn).passes[0]
        typed, state = after(state, Pass({card.lower()})), after(state, Pass(frozenset({card})))
        assert typed == state
    card = legal(state, state.turn).cards[0]
    assert after(state, Play(show_card(card))) == after(state, Play(card)) != state


def test_what_is_not_a_move_or_a_card_or_rules_is_refused_with_the_reason():
    state = new_game(Rules.of(), "secret")
    with pytest.raises(TypeError, match="Give a move"):
        after(state, 3)
    with pytest.raises(ValueError, match="not a card"):
        after(state, Play("ZZ"))
    with pytest.raises(TypeError, match="Give rules"):
        new_game("classic", "secret")


def test_a_game_that_is_over_takes_no_move():
    *_, (state, _) = random_game(Rules.of(round_limit=1), 0)
    with pytest.raises(Refusal, match="over"):
        after(state, Bid(3))
