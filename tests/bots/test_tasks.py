from typing import get_args

import pytest

from bots import tasks, thinking
from bots.levels import LEVELS
from games.table.events import Level
from tests.bots import broken_strategies
from tests.support.playing import play_until, table_of


@pytest.fixture
def game(owner):
    """On a bot's turn to bid."""
    game = owner.ok("post", "games/", {"seed": "tasks"})
    play_until(game, lambda table: table.turn.seat != 0)
    return game


def test_every_level_that_a_table_can_seat_has_a_strategy():
    assert tuple(LEVELS) == get_args(Level)


def test_a_task_delivered_twice_moves_once(game):
    before = table_of(game)
    tasks.take_turn(game["id"], before.turn_version)
    after = table_of(game)
    tasks.take_turn(game["id"], before.turn_version)
    assert (after.last_move, table_of(game)) == (before.version + 1, after)


def test_a_task_never_moves_for_a_person(game):
    table = play_until(game, lambda table: table.turn.seat == 0)
    tasks.take_turn(game["id"], table.turn_version)
    assert table_of(game) == table


@pytest.mark.parametrize("fault", ["raises", "never_returns", "cheats"])
def test_a_broken_strategy_is_logged_and_a_legal_move_is_made(game, fault, monkeypatch, caplog):
    monkeypatch.setitem(LEVELS, "hard", getattr(broken_strategies, fault))
    monkeypatch.setattr(thinking.QUICK, "seconds", 0.3)
    before = table_of(game)
    tasks.take_turn(game["id"], before.turn_version)
    assert table_of(game).last_move == before.version + 1
    assert "The hard bot failed" in caplog.text
