"""What runs on the device, here under CPython."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from games.engine import Rules
from spades_api.offline import host
from tests.support.offline import Device, Shelf
from tests.support.playing import any_move, seed_where_first, url

FIRST = {"seats": ["me", "easy", "easy", "easy"], "seed": seed_where_first(Rules.of())}
STORED = Path(__file__).with_name("shelf.json")


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def game(device):
    return device.ok("post", "games/", FIRST)


def kinds(device, game):
    return [event["type"] for event in device.ok("get", url(game, "events"))["events"]]


def test_what_is_the_same_for_everyone_is_what_the_server_says(device, anonymous):
    assert device.ok("get", "presets/") == anonymous.ok("get", "presets/")
    query = {"deck": "jokers", "players": "3"}
    assert device.ok("get", "pack/", query) == anonymous.ok("get", "pack/", query)


def test_a_running_game_shows_only_its_persons_cards(device, game):
    events = device.ok("get", url(game, "events"))["events"]
    dealt = next(event for event in events if event["type"] == "round_started")
    assert (dealt["hand"], game["secret"]) == (game["you"]["hand"], None)
    assert FIRST["seed"] not in [value for event in events for value in event.values()]
    for route in ("replay", "export", "review"):
        assert device.refused("get", url(game, route)) == (409, "game_not_over")


def test_bad_requests_are_refused_in_the_servers_words_and_change_nothing(device, game):
    assert device.refused("post", url(game, "bids"), {"bid": 14}) == (422, "illegal_bid")
    assert device.refused("post", url(game, "plays"), {"card": game["you"]["hand"][0]}) == (
        409,
        "wrong_phase",
    )
    assert device.refused("post", url(game, "share")) == (404, "not_found")
    assert device.refused("post", url(game, "rematch")) == (409, "game_not_over")
    assert device.refused("post", "games/", {"rules": {"players": 3}}) == (422, "impossible_rules")
    assert Device().refused("get", url(game)) == device.refused("get", "games/8/") == (404, "not_found")
    assert device.ok("get", "games/")["results"] == [game]


def test_a_repeated_move_or_undo_is_made_once_and_a_stale_one_fails(device, game):
    bid = {"bid": 3, "version": game["version"]}
    device.ok("post", url(game, "bids"), bid)
    undo = {"version": device.ok("post", url(game, "bids"), bid)["version"]}
    assert device.refused("post", url(game, "bids"), bid | {"bid": 4}) == (409, "stale_version")
    device.ok("post", url(game, "undo"), undo)
    undone = device.ok("post", url(game, "undo"), undo)
    assert (undone["undos"], undone["round"]["bids"]) == (1, [None] * 4)


def test_of_two_tabs_that_move_at_once_one_does_and_each_bot_moves_once(device, game):
    other = Device(device.shelf)

    async def race():
        bids = (
            tab.ask("post", url(game, "bids"), {"bid": bid}) for bid, tab in enumerate((device, other), 2)
        )
        statuses = [status for status, _ in await asyncio.gather(*bids)]
        await other.settled("get", url(game))
        return statuses

    assert asyncio.run(race()) == [200, 409]
    assert kinds(other, game).count("bid_made") == 4


def test_a_bots_turn_that_a_closed_tab_left_is_taken_at_the_next_look(device, game):
    asyncio.run(device.ask("post", url(game, "bids"), {"bid": 3}))  # which cancels the bots' task
    assert device.shelf.games[game["id"]]["rows"][-1][3] == "turn_started"
    assert Device(device.shelf).ok("get", url(game))["round"]["bids"] == [3, None, None, None]
    assert None not in device.ok("get", url(game))["round"]["bids"]


def test_forced_cards_are_played_if_asked(device, game):
    device.plays_forced = True
    device.play(game, until=lambda game: game["round"]["number"] == 2)
    assert "forced" in {event.get("by") for event in device.ok("get", url(game, "events"))["events"]}


def test_a_pause_holds_until_it_is_resumed_or_runs_out(device, game, monkeypatch):
    device.ok("post", url(game, "pause"))
    assert device.refused("post", url(game, "bids"), {"bid": 3}) == (409, "paused")
    assert device.ok("post", url(game, "resume"))["you"]["legal_bids"]
    device.ok("post", url(game, "pause"))
    monkeypatch.setattr(host, "_now", lambda: datetime.now(UTC) + timedelta(days=31))
    device.ok("get", url(game))
    assert device.ok("get", url(game))["abandoned"] == "expired"
    assert device.shelf.games[game["id"]]["cover"]["unsent"] is None


def test_the_coach_gives_a_hint_and_a_review_which_is_kept(device, game):
    assert device.ok("get", url(game, "hint"))["options"][0]["bid"] in game["you"]["legal_bids"]
    device.ok("post", url(game, "bids"), {"bid": 13})
    device.ok("post", url(game, "resign"))
    review = device.ok("get", url(game, "review"))
    assert review["mistakes"][0]["played"]["bid"] == 13
    assert Device(device.shelf, think=None).ok("get", url(game, "review")) == review


def test_when_the_net_cannot_run_the_game_goes_on_and_the_coach_says_so():
    async def think(lane, job):
        raise MemoryError

    device = Device(think=think)
    game = device.ok("post", "games/", FIRST | {"seats": ["me", *["expert"] * 3]})
    assert device.refused("get", url(game, "hint")) == (409, "advice_failed")
    device.ok("post", url(game, "bids"), {"bid": 3})
    assert None not in device.ok("get", url(game))["round"]["bids"]


def test_a_rematch_is_dealt_once_and_practice_is_not_sent_in(device):
    game, _ = device.finished()
    rematch = device.ok("post", url(game, "rematch"))
    assert device.ok("post", url(game, "rematch"))["id"] == rematch["id"]
    assert (rematch["seats"][2]["bot"], rematch["seeded"]) == ("medium", False)

    last = device.ok("get", url(game, "replay"))["decisions"][-1]
    practice = device.play(device.ok("post", url(game, "practice"), {"sequence": last["sequence"]}))
    assert (practice["status"], practice["practice_of"]) == ("finished", game["id"])
    assert device.shelf.games[practice["id"]]["cover"]["unsent"] is None


def test_trying_again_gives_the_same_game_until_it_has_moved_on(device, game):
    device.ok("post", url(game, "bids"), {"bid": 3})
    device.ok("post", url(game, "resign"))
    decision = {"sequence": device.ok("get", url(game, "replay"))["decisions"][0]["sequence"]}

    def practise(**fields):
        return device.ok("post", url(game, "practice"), decision | fields)

    async def press_twice():
        return await asyncio.gather(*(device.ask("post", url(game, "practice"), decision) for _ in range(2)))

    (_, first), (_, second) = asyncio.run(press_twice())
    assert first == second == practise()
    assert practise(level="medium")["id"] != first["id"]
    device.ok("post", url(first, "bids"), {"bid": 4})
    resigned = device.ok("post", url(practise(), "resign"))
    assert len({first["id"], resigned["id"], practise()["id"]}) == 3


@pytest.mark.parametrize("snapshot", [None, "AAAA"], ids=["as stored", "with an unreadable snapshot"])
def test_a_game_that_a_device_has_stored_is_played_on(snapshot):
    """Never write shelf.json again: it stands for what is on players' devices."""
    shelf = Shelf()
    shelf.games = json.loads(STORED.read_text())
    (stored,) = shelf.games.values()
    stored["cover"]["snapshot"] = snapshot or stored["cover"]["snapshot"]
    device = Device(shelf)
    (game,) = device.ok("get", "games/")["results"]
    assert (game["round"]["phase"], game["undos"], any_move(game["you"])[0]) == ("playing", 1, "plays")
    assert device.play(game)["status"] == "finished"
