import pytest

from games.engine import Rules, dealing
from games.table.flow import FORCED_PAUSE
from tests.games.services.test_clocks import movers
from tests.support.playing import play_until, seat_everyone, step, table_of, url

pytest_plugins = ["tests.support.clock"]

SEED = next(seed for seed in map(str, range(99)) if "2C" in dealing.deal(Rules.of(), seed, 1)[0])
FORCED_AT_ONCE = {
    "seed": SEED,
    "rules": {"first_trick": "lowest_club_leads", "first_round_bids_itself": True},
}


@pytest.fixture
def lazy(clock, owner):
    assert owner.ok("patch", "me/", {"play_forced_cards": True})["play_forced_cards"]
    return owner


def test_alone_a_forced_card_is_played_at_the_next_sweep_and_is_no_decision(clock, lazy):
    game = seat_everyone(lazy, **FORCED_AT_ONCE)
    assert lazy.ok("get", "me/notices/")["notices"] == []
    clock.passes(seconds=0)
    assert movers(lazy, game) == ["forced"]
    assert not lazy.ok("get", url(game))["you"]["may_undo"]
    assert lazy.post(url(game, "plays"), {"card": "2C", "version": game["version"]}).status_code == 200


def test_among_people_it_comes_after_a_pause_and_looks_like_any_other_card(clock, lazy, friend):
    game = seat_everyone(lazy, friend, **FORCED_AT_ONCE)
    mine, theirs = (client.ok("get", url(game, "events"))["events"][-1] for client in (lazy, friend))
    assert (bool(mine["forced_at"]), theirs["forced_at"], theirs["deadline"]) == (
        True,
        None,
        mine["deadline"],
    )
    clock.passes(seconds=FORCED_PAUSE[0].total_seconds() - 0.01)
    assert movers(lazy, game) == []
    clock.passes(seconds=FORCED_PAUSE[1].total_seconds())
    assert (movers(lazy, game), movers(friend, game)) == (["forced"], ["player"])
    friend.ok("post", url(game, "resign"))
    moves = [client.ok("get", url(game, "export"))["rounds"][0]["moves"][0] for client in (lazy, friend)]
    assert moves == [{"seat": 0, "card": "2C", "by": "forced"}, {"seat": 0, "card": "2C"}]


def test_nothing_is_played_for_someone_with_a_choice_or_who_did_not_ask(clock, lazy):
    game = seat_everyone(lazy, seed=SEED)
    play_until(game, lambda table: table.turn.seat == 0 and len(table.turn.legal_cards) > 1)
    lazy.ok("patch", "me/", {"play_forced_cards": False})
    games = [game, seat_everyone(lazy, **FORCED_AT_ONCE)]
    before = list(map(table_of, games))
    clock.passes(seconds=5)
    assert list(map(table_of, games)) == before


def test_it_follows_a_bots_move_and_clears_a_timeout_as_any_card_would(clock, lazy, friend):
    game = seat_everyone(lazy, friend, seed=SEED, turn_seconds=10, rules={"first_trick": "lowest_clubs"})
    play_until(game, lambda table: table.turn.seat == 0)
    clock.passes(seconds=10)
    step(game)
    play_until(game, lambda table: table.turn.phase == "playing")
    clock.passes(seconds=3)
    assert (movers(lazy, game), table_of(game).seats[0].timeouts) == (["timeout", "forced"], 0)


def test_a_seat_that_has_been_left_is_played_by_its_stand_in(clock, lazy, friend):
    game = seat_everyone(lazy, friend, **FORCED_AT_ONCE)
    lazy.ok("post", url(game, "leave"))
    assert clock.passes(seconds=3) == [game["id"]]
    step(game)
    assert "You are away" in lazy.post(url(game, "plays"), {"card": "2C"}).json()["detail"]
    assert movers(lazy, game) == ["stand_in"]
