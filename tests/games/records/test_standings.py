from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.models import Rating
from games.records import ratings
from tests.games.records.cast import beats, does, member, seated


def board(client, query=""):
    return [
        (row["rank"], row["player"]["name"]) for row in client.ok("get", f"leaderboard/{query}")["results"]
    ]


def test_only_rated_games_move_a_rating_and_only_in_their_mode(ann, bob):
    does(bob, "resign", seated(ann, bob, "easy", "easy", rated=False))
    assert ann.ok("get", "me/ratings/") == []
    beats(ann, bob)
    assert ratings.skill(UUID(ann.id), "partnership") > 25 > ratings.skill(UUID(bob.id), "partnership")
    assert ratings.skill(UUID(ann.id), "cutthroat") == 25
    assert board(ann, "?mode=Cutthroat") == []


def test_the_history_adds_up_to_the_rating(ann, bob, anonymous):
    games = [beats(ann, bob), beats(bob, ann), beats(ann, bob)]
    first = ann.ok("get", "me/ratings/history/?limit=2")
    rows = first["results"] + ann.ok("get", first["next"])["results"]
    assert [row["game"] for row in rows] == [game["id"] for game in reversed(games)]
    assert [row["outcome"] for row in rows] == ["win", "loss", "win"]
    assert 1000 + sum(row["change"] for row in rows) == ann.ok("get", "me/ratings/")[0]["rating"]
    assert anonymous.ok("get", f"players/{ann.id}/ratings/history/")["results"] == rows


def test_equal_ratings_share_a_rank_on_any_page(ann, anonymous):
    players = [member("top"), member("tied"), member("tied"), ann]
    for client, rating in zip(players, (1500, 1400, 1400, 1300), strict=True):
        Rating.objects.create(player_id=client.id, mode="partnership", games=1, mu=25, sigma=5, rating=rating)
    assert board(anonymous) == [(1, "top"), (2, "tied"), (2, "tied"), (4, "ann")]
    assert board(anonymous, "?offset=2") == [(2, "tied"), (4, "ann")]
    assert ann.ok("get", "leaderboard/?limit=1")["me"]["rank"] == 4
    assert anonymous.ok("get", "leaderboard/")["me"] is None


def test_guests_and_suspended_players_hold_no_place(ann, bob, owner):
    beats(ann, bob)
    beats(owner, bob)
    Player.objects.filter(pk=ann.id).update(is_active=False)
    assert board(bob) == [(1, "bob")]
    assert bob.ok("get", "leaderboard/")["me"]["rank"] == 1
    assert bob.refused("get", f"players/{ann.id}/") == (404, "not_found")


def test_a_profile_shows_an_outside_bot_as_one_and_no_email(ann, bob, anonymous):
    Player.objects.filter(pk=ann.id).update(is_bot=True)
    beats(ann, bob)
    profile = anonymous.ok("get", f"players/{ann.id}/")
    assert (profile["is_bot"], profile["stats"]["games_won"], profile["ratings"][0]["rank"]) == (True, 1, 1)
    assert anonymous.ok("get", "leaderboard/")["results"][0]["player"]["is_bot"]
    assert "example.com" not in str(profile)


@pytest.mark.parametrize(
    ("path", "queries"),
    [
        ("me/stats/", 3),
        ("me/partners/", 2),
        ("me/ratings/history/", 2),
        ("leaderboard/", 5),
        ("players/{}/", 6),
        ("games/", 4),
        ("games/?status=finished&mode=partnership&since=2020-01-01&my_turn=false", 4),
    ],
)
def test_a_read_takes_the_same_queries_however_much_was_played(ann, bob, path, queries):
    for _ in range(3):
        does(bob, "resign", seated(ann, bob, member("partner"), "easy"))
        with CaptureQueriesContext(connection) as made:
            ann.ok("get", path.format(ann.id))
        assert len(made) == queries
