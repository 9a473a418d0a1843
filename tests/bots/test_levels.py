from dataclasses import replace
from random import Random

import pytest

from bots.arena.contestant import Contestant
from bots.arena.match import Match
from bots.levels import LEVELS
from games.engine import PRESETS, view
from tests.bots.turns import turns


def _reshuffled(state, seat, rng):
    """The same game, with another secret and every card that `seat` cannot see dealt anew."""
    round = state.round
    hidden = [each for each in range(state.rules.players) if each != seat or seat in round.unseen]
    cards = [card for each in hidden for card in round.hands[each]]
    rng.shuffle(cards)
    hands = tuple(
        tuple(cards.pop() for _ in hand) if each in hidden else hand for each, hand in enumerate(round.hands)
    )
    return replace(state, secret="another", round=replace(round, hands=hands))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_peeks(level):
    rng, strategy, changed = Random(0), LEVELS[level], 0
    for state in turns(games=6):
        other = _reshuffled(state, state.turn, rng)
        changed += other.round.hands != state.round.hands
        assert strategy(view(state, state.turn), Random(1)) == strategy(view(other, state.turn), Random(1))
    assert changed > 200


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves_legally_under_random_rules(level):
    phases = set()
    for state in turns(games=40):
        seen = view(state, state.turn)
        phases.add(seen.phase)
        assert LEVELS[level](seen, Random(0)) in seen.legal.moves
    assert phases == {"drawing", "blind", "bidding", "passing", "playing"}


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium"), ("expert", "hard")])
def test_a_level_outscores_the_one_below(stronger, weaker):
    first, rival = Contestant(stronger, LEVELS[stronger]), Contestant(weaker, LEVELS[weaker])
    match = Match(PRESETS["classic"].rules(), first, rival, first)
    assert sum(match.play_deal(number).margin for number in range(15)) > 0
