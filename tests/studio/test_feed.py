import threading
from uuid import UUID, uuid4

import pytest
from django.db import connection, transaction

from accounts.models import Service
from games.delivery import feed, recording
from games.models import Event, Game, ServiceEvent
from games.services import tables
from games.storage import log
from games.table.events import TurnStarted
from tests.support.playing import play_out, play_until, step, table_of, url
from tests.support.racing import race
from tests.support.studio import SHORT, Studio

pytest_plugins = ["tests.support.clock"]


def test_a_game_gives_its_start_each_turn_of_a_person_and_its_end(studio, ada, bob):
    game = studio.arrange(ada, bob, rules=SHORT, metadata={"stake": 50})
    table = play_out(game)
    first, *turns, last = events = studio.events()
    asked = [e for e in log.read(table.id) if isinstance(e.event, TurnStarted) and e.event.seat < 2]
    assert [event["id"] for event in events] == sorted({event["id"] for event in events})
    assert [(each["turn"]["version"], each["turn"]["player"]) for each in turns] == [
        (entry.sequence, (ada.id, bob.id)[entry.event.seat]) for entry in asked
    ]
    assert (first["type"], last["type"]) == ("game.started", "game.ended")
    assert (last["game"]["scores"], last["game"]["metadata"]) == (list(table.game.scores), {"stake": 50})
    assert [(seat["external_id"], seat["outcome"]) for seat in last["game"]["seats"][:2]] == [
        ("u-ada", ada.ok("get", url(game))["you"]["outcome"]),
        ("u-bob", bob.ok("get", url(game))["you"]["outcome"]),
    ]
    ada.ok("post", url(game, "chat"), {"text": "Thanks!"})
    assert studio.events() == events


def test_a_service_can_do_without_turns(studio, ada):
    Service.objects.update(hears_turns=False)
    play_out(studio.arrange(ada, rules=SHORT))
    assert [event["type"] for event in studio.events()] == ["game.started", "game.ended"]


def test_a_report_is_told_once(studio, ada, bob):
    game = studio.arrange(ada, bob)
    for _ in range(2):
        ada.ok("post", url(game, "reports"), {"seat": 1, "reason": "stalling", "comment": "<slow>"})
    (event,) = studio.events("report.made")
    assert event["report"] | {"id": 0} == {
        "id": 0,
        "reporter": ada.id,
        "accused": bob.id,
        "reason": "stalling",
        "comment": "<slow>",
    }


def test_a_table_that_expires_and_a_damaged_game_that_is_closed_both_end(studio, ada, clock):
    waiting = studio.ok("post", "service/games/", {"seats": [ada.id, "open", "open", "open"]})
    clock.passes(hours=25)
    damaged = studio.arrange(ada)
    Game.objects.filter(pk=damaged["id"]).update(snapshot=b"?")
    Event._base_manager.filter(game=damaged["id"], sequence=2).delete()
    assert tables.abandon(game_id=UUID(damaged["id"]))
    ended = [event["game"] for event in studio.events("game.ended")]
    assert [(game["id"], game["why_ended"]["cause"]) for game in ended] == [
        (waiting["id"], "expired"),
        (damaged["id"], "admin"),
    ]


def test_an_event_stands_or_falls_with_its_move(studio, ada, monkeypatch):
    game = studio.arrange(ada)
    play_until(game, lambda table: table.turn.seat == 3)
    monkeypatch.setattr("games.delivery.recording._record", lambda *args, **more: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play_until(game, lambda table: table.turn.seat == 0)
    assert table_of(game).turn.seat != 0


def test_pages_follow_on_and_a_cursor_that_cannot_be_followed_is_refused(studio, ada, clock):
    Service.objects.update(hears_turns=False)
    for _ in range(3):
        studio.arrange(ada)
    clock.passes(days=29)
    for _ in range(3):
        studio.arrange(ada)
    every = [event["id"] for event in studio.events()]
    clock.passes(days=2)
    feed.prune()

    def ids(query):
        return [event["id"] for event in studio.ok("get", f"service/events/?{query}")["events"]]

    assert (ids(""), ids(f"after={every[2]}&limit=2")) == (every[3:], every[3:5])
    assert (ids(f"after={every[4]}"), ids(f"after={every[5]}")) == (every[5:], [])
    for after in (0, every[1], 2**53):
        assert studio.refused("get", f"service/events/?after={after}") == (409, "feed_gap")


def test_a_reader_skips_nothing_after_a_backup_is_restored(studio, ada):
    with transaction.atomic():
        for _ in range(3):
            studio.arrange(ada)
        cursor = studio.events()[-1]["id"]
        transaction.set_rollback(True)
    game = studio.arrange(ada)
    assert studio.ok("get", f"service/events/?after={cursor}")["events"][0]["game"]["id"] == game["id"]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
def test_an_event_that_commits_late_is_not_skipped(transactional_db):
    slow, quick = Studio(), Studio()
    ada, bob, written, read = slow.user("ada"), slow.user("bob"), threading.Event(), threading.Event()

    def commit_late():
        with transaction.atomic():
            game = slow.arrange(ada)
            written.set()
            assert read.wait(30)
        return game

    def overtake():
        assert written.wait(30)
        quick.arrange(bob)
        seen = quick.events()
        read.set()
        return seen

    late, seen = race(commit_late, overtake)
    rest = quick.ok("get", f"service/events/?after={seen[-1]['id']}")["events"]
    assert late["id"] not in str(seen)
    assert (rest[0]["type"], rest[0]["game"]["id"]) == ("game.started", late["id"])


def test_with_no_service_and_no_device_a_move_writes_no_more(owner, django_assert_max_num_queries):
    game = owner.ok("post", "games/", {})
    play_until(game, lambda table: table.turn.seat == 3)
    with django_assert_max_num_queries(99) as captured:
        step(game)
    assert not [each for each in captured.captured_queries if "games_arrangement" in each["sql"]]
    assert not ServiceEvent.objects.exists()


def test_one_query_finds_every_service_and_webhook_that_hears_of_a_game(
    studio, ada, django_assert_num_queries
):
    watcher, _stranger = Studio("watcher", "--all-games"), Studio("stranger")
    for port in (1, 2):
        watcher.hook(f"http://127.0.0.1:{port}/", "game.ended")
    with django_assert_num_queries(1):
        heard = recording.audience(uuid4(), [UUID(ada.id), None])
    assert sorted(list(each.webhooks.values()) for each in heard) == [[], [["game.ended"]] * 2]
    assert len(recording.audience(uuid4(), [])) == 1
