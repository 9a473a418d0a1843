"""What an app's screens need: the home call, avatars and metadata."""

from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.live import notices
from tests.support.client import guest
from tests.support.meeting import befriend
from tests.support.playing import play_out, play_until, seat_everyone, url
from tests.support.studio import SHORT


def test_home_has_what_its_parts_have_with_turns_first(owner, friend, outsider):
    finished, on_turn = (seat_everyone(owner, friend, rules=SHORT) for _ in range(2))
    play_out(finished)
    play_until(on_turn, lambda table: table.turn.seat == 0)
    waiting = owner.ok("post", "games/", {"seats": ["me", "open", "open", "open"]})
    befriend(owner, friend, outsider)
    friend.ok("get", "me/home/")
    home = owner.ok("get", "me/home/")
    assert home["player"] == owner.ok("get", "me/")
    assert home["notices"] == owner.ok("get", "me/notices/")["notices"] != []
    assert home["open_games"] == [owner.ok("get", url(game)) for game in (on_turn, waiting)]
    assert home["recent_games"] == [owner.ok("get", url(finished))]
    assert home["stats"]["games_played"] == 1
    assert [each["player"]["id"] for each in home["friends_online"]] == [friend.id]


def test_home_takes_as_many_queries_with_many_games_and_friends_as_with_one(owner):
    counts = []
    for more in (1, 4):
        for _ in range(more):
            befriend(owner, guest())
            play_until(owner.ok("post", "games/", {}), lambda table: table.turn.seat == 0)
        with CaptureQueriesContext(connection) as queries:
            owner.ok("get", "me/home/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_notices_take_two_queries_for_a_player_who_has_only_turns(owner, friend, django_assert_num_queries):
    befriend(owner, friend)
    play_until(seat_everyone(owner, friend), lambda table: table.turn.seat == 0)
    with django_assert_num_queries(2):
        assert [type(each) for each in notices.of(UUID(owner.id))] == [notices.YourTurn]


@pytest.mark.parametrize("avatar", ["🦊", "👩🏽‍🚀", "fox_2", "https://cdn.example.com/a/1.png?s=64"])
def test_an_avatar_is_shown_wherever_its_player_is(owner, friend, anonymous, avatar):
    befriend(owner, friend)
    game = seat_everyone(owner, friend)
    owner.ok("patch", "me/", {"avatar": f" {avatar}\n", "metadata": {"frame": ["gold", 2]}})
    profile = anonymous.ok("get", f"players/{owner.id}/")
    assert (profile["avatar"], profile["metadata"]) == (avatar, {"frame": ["gold", 2]})
    assert friend.ok("get", url(game))["seats"][0]["player"]["avatar"] == avatar
    assert friend.ok("get", "games/")["results"][0]["seats"][0]["player"]["avatar"] == avatar
    assert friend.ok("get", "me/friends/")["friends"][0]["player"]["avatar"] == avatar
    assert owner.ok("patch", "me/", {"avatar": ""})["avatar"] == ""


@pytest.mark.parametrize(
    "body",
    [
        *(
            {"avatar": each}
            for each in ("javascript:alert(1)", "http://a.example/1.png", "../x", "é<b>", "x" * 301)
        ),
        {"avatar": 'https://a.example/"onload="x'},
        *({"metadata": each} for each in ([], "text", None, {"a": "x" * 2048}, {"a\0": 1}, {"a": 1e300})),
        {"metadata": {"a": [[[[1]]]]}},
    ],
)
def test_a_bad_avatar_or_metadata_changes_nothing(owner, body):
    before = owner.ok("get", "me/")
    assert owner.refused("patch", "me/", body | {"name": "Changed"}) == (400, "invalid")
    assert owner.ok("get", "me/") == before
