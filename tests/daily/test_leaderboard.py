import pytest
from django.db import connection

from accounts.models import Player
from accounts.services import moderation
from games.competitions import challenges, challenges_standings
from games.models import Attempt
from tests.daily.entrants import scored, start
from tests.games.admin.staff import Staff
from tests.games.records.cast import member
from tests.support.client import guest

pytestmark = pytest.mark.django_db


def board(client, query=""):
    return [
        (row["rank"], row["player"]["name"])
        for row in client.ok("get", f"daily/leaderboard/?{query}")["results"]
    ]


def test_equals_share_a_rank_across_pages_and_the_suspended_are_left_out(anonymous):
    players = {name: member(name) for name in "abcde"}
    for client, score in zip(players.values(), (90, 40, 40, 40, -5), strict=True):
        scored(client, score)
    assert board(anonymous) == [(1, "a"), (2, "b"), (2, "c"), (2, "d"), (5, "e")]
    assert board(anonymous, "offset=2") == [(2, "c"), (2, "d"), (5, "e")]
    moderation.suspend(players["a"].player)
    assert board(anonymous, "limit=1") == [(1, "b")]
    assert players["e"].ok("get", "daily/leaderboard/")["me"] == {"rank": 4, "entrants": 4, "listed": True}
    assert anonymous.refused("get", "daily/leaderboard/?day=yesterday") == (400, "invalid")


def test_a_page_may_begin_anywhere_among_equals_who_finished_at_one_moment(anonymous):
    attempts = [scored(member(name), score) for name, score in zip("abcde", (9, 4, 4, 4, 1), strict=True)]
    Attempt.objects.update(ended_at=attempts[0].ended_at)
    assert [board(anonymous, f"offset={offset}")[0][0] for offset in range(5)] == [1, 2, 2, 2, 5]


def test_a_guest_sees_where_they_would_stand_and_a_program_has_its_own_board():
    person, visitor, program = member("person"), guest(), member("program")
    Player.objects.filter(pk=program.id).update(is_bot=True)
    for client, score in (person, 10), (visitor, 50), (program, 90):
        Attempt.objects.filter(pk=start(client)["id"]).update(status="finished", score=score)
    Player.objects.filter(pk=visitor.id).update(is_guest=False)  # too late
    assert (board(visitor), board(visitor, "board=bots")) == ([(1, "person")], [(1, "program")])
    assert visitor.ok("get", "daily/leaderboard/")["me"] == {"rank": 1, "entrants": 2, "listed": False}
    assert program.ok("get", "daily/leaderboard/")["me"] is None


def test_on_a_crowded_board_a_place_is_read_from_the_last_count(
    owner, friend, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(challenges_standings, "CROWD", 1)
    assert challenges_standings.place_of(scored(owner, 10)).entrants == 1
    latecomer = scored(friend, 0)
    with django_assert_num_queries(0):
        assert challenges_standings.place_of(latecomer) == challenges_standings.DailyPlace(2, 2, True)


def test_a_streak_stands_until_a_whole_day_is_missed(owner, friend, anonymous):
    for days_ago in (1, 2, 4, 5, 6):
        scored(owner, 0, days_ago)
    scored(friend, 0, 2)
    streaks = [each.ok("get", "daily/")["streak"] for each in (owner, friend, anonymous)]
    assert streaks == [{"current": 2, "best": 3}, {"current": 0, "best": 1}, None]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans a table this small.")
def test_a_page_is_read_from_its_index_with_no_sort():
    entrants = challenges_standings.listed(challenges.today(), "people")
    plan = entrants.order_by("-score", "ended_at", "player_id").values("player", "score").explain()
    assert "COVERING INDEX attempt_ranked" in plan
    assert "TEMP B-TREE" not in plan


def test_an_admin_finds_a_score_and_takes_it_off_the_board_but_sees_no_deal(anonymous):
    cheat, other = member("<b>cheat"), member("other")
    attempt, running = scored(cheat, 900), start(other, "hidden secret")
    viewer, operator = Staff("view_attempt"), Staff("view_attempt", "change_attempt")
    page = viewer.read("attempt")
    assert "&lt;b&gt;cheat" in page
    assert "hidden secret" not in page
    assert "Take off the leaderboard" not in page
    assert viewer.listed("attempt", q=cheat.id) == [str(attempt.pk)]
    assert viewer.listed("attempt", q=running["id"]) == [running["id"]]
    assert viewer.get("/admin/games/attempt/", {"deal_set__secret__startswith": "h"}).status_code == 400
    operator.act("attempt", "strike", attempt.pk)
    assert (board(anonymous), cheat.ok("get", "daily/leaderboard/")["me"]["listed"]) == ([], False)
    operator.act("attempt", "restore", attempt.pk)
    assert board(anonymous) == [(1, "<b>cheat")]
    assert operator.get("/admin/").status_code == 200
