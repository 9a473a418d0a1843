"""What release 0.1.0 stored opens whole, and stays as it was counted."""

import contextlib
import io
import json
import lzma
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from games.api import game_file
from games.records.files import result_of
from games.services import tables
from games.storage.verify import verify
from tests.accounts.support import PASSWORD
from tests.support.answers import contains
from tests.support.installations import fresh_installation
from tests.support.playing import url
from tests.support.remote import Remote

FOLDER = Path(__file__).with_name("0.1.0")
RENEW_TOKENS = "UPDATE knox_authtoken SET expiry = '2999-01-01 00:00:00';"
LOOSE = "print(set(Event.objects.exclude(game__ended_at=None).values_list('type', flat=True)))"


def read(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes()).decode()


@pytest.fixture
def installation(tmp_path):
    with fresh_installation(tmp_path, migrated=False) as installation:
        yield installation


@pytest.fixture
def stored(installation):
    """Restores the database, and gives what that release answered."""
    if database_url := installation.env.get("DATABASE_URL"):
        with psycopg.connect(database_url) as database:
            database.execute(read("postgresql.sql") + "SET search_path = public;" + RENEW_TOKENS)
        return json.loads(read("postgresql.json"))
    (installation.folder / "data").mkdir()
    with contextlib.closing(sqlite3.connect(installation.folder / "data/spades.sqlite3")) as database:
        database.executescript(read("sqlite.sql") + RENEW_TOKENS)
    return json.loads(read("sqlite.json"))


def check_answers(server, stored):
    for name, player in stored["players"].items():
        me = Remote(server, player["token"])
        for route, then in player["answers"].items():
            now = me.ok("get", route)
            if (name, route) == ("ann", "me/stats/"):  # that release dropped a deleted partner's row
                now["partners"].remove({"player": None, "bot": None, "games_played": 1, "games_won": 1})
            if route.startswith(
                "leaderboard/"
            ):  # the bots' ratings are not stored, and have been fitted since
                then = then | {"bots": [{"level": bot["level"]} for bot in then["bots"]]}
            assert contains(now, then), (name, route)
        games = {game["id"]: game["you"] for game in me.ok("get", "games/")["results"] if game["ended_at"]}
        assert {id: you["outcome"] for id, you in games.items()} == player["outcomes"]
        changes = {
            row["game"]: row["change"]
            for route, answer in player["answers"].items()
            if "history" in route
            for row in answer["results"]
        }
        assert {id: you["rating_change"] for id, you in games.items()} == dict.fromkeys(games) | changes


def test_a_database_of_the_first_release_opens_whole_and_plays_on(installation, stored):
    server = installation.serve()
    check_answers(server, stored)  # while the logs are being packed
    installation.manage("pack_logs")
    assert installation.manage("shell", "-v0", "-c", LOOSE) == "{'chat_posted'}\n"
    assert "games match their logs" in installation.manage("verify_games")
    assert "match the logs" in installation.manage("rebuild_records")
    check_answers(server, stored)
    assert not installation.manage(
        "remove_stale_contenttypes", "--include-stale-apps", "--no-input", "-v", "2"
    )

    ann, guest = (Remote(server, stored["players"][name]["token"]) for name in ("ann", "guest"))
    ann.ok("post", "auth/login/", {"username": "ann", "password": PASSWORD})
    game = ann.ok("get", url({"id": stored["running"]}))
    with ThreadPoolExecutor(2) as pool:
        logs = pool.map(lambda me: list(me.play(game, me.follow(game, game["version"] - 1))), (ann, guest))
    assert [log[-1]["type"] for log in logs] == ["game_ended"] * 2
    assert ann.ok("get", url(game))["you"]["outcome"]


def test_the_first_releases_game_files_import_with_their_results(db):
    answers = json.loads(read("sqlite.json"))["players"]["ann"]["answers"]
    files = [file for route, file in answers.items() if route.endswith("/export/")]
    assert len(files) == 8
    for file in files:
        stored = tables.import_game(file=game_file.read(io.BytesIO(json.dumps(file).encode())), viewers={})
        assert result_of(stored.table) == file["result"]
        assert verify(stored.table.id) == []
