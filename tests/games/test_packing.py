"""A finished game's log is packed, and nobody can tell but by the disk."""

import json
from datetime import UTC, datetime, timedelta
from io import StringIO
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from games import engine
from games.models import Event, Game, PackedLog
from games.services import commit
from games.storage import archive, codec, log, packing, store
from games.storage.verify import verify
from games.table.events import ChatPosted
from tests.games.admin.staff import Staff, words
from tests.support.client import guest
from tests.support.playing import play_out, play_until, seat_everyone, table_of, url
from tests.support.racing import race

RULES = {"round_limit": 2, "losing_score": None}
MOMENTS = st.datetimes(datetime(2000, 1, 1), datetime(2100, 1, 1), timezones=st.just(UTC))


@pytest.fixture
def game(owner, friend):
    game = seat_everyone(owner, friend, rules=RULES, public=True)
    play_until(game, lambda table: table.game.round.number == 2)
    friend.ok("post", url(game, "chat"), {"text": "Nicely done"})
    play_out(game)
    return game


def pack_logs():
    call_command("pack_logs", stdout=(out := StringIO()))
    return out.getvalue()


def said(client, game):
    return [each["text"] for each in client.ok("get", url(game, "events"))["events"] if "text" in each]


def test_every_route_answers_the_same_once_the_log_is_packed(game, owner, friend, outsider):
    def answers():
        routes = ["", "events/", "events/?after=7", "events/?after=200", "rounds/", "replay/", "export/"]
        paths = [*(url(game) + route for route in routes), "games/", "me/stats/"]
        return [client.get(path).content for client in (owner, friend, outsider) for path in paths]

    before, rows = answers(), log.rows(UUID(game["id"]))
    assert pack_logs() == "Games packed: 1.\n"
    assert list(Event.objects.values_list("type", flat=True)) == ["chat_posted"]
    assert (answers(), log.rows(UUID(game["id"]))) == (before, rows)
    assert verify(UUID(game["id"])) == []
    call_command("rebuild_records", stdout=(out := StringIO()))
    assert "match the logs" in out.getvalue()


def test_the_admin_shows_the_same_once_the_log_is_packed(game):
    root = Staff(superuser=True)

    def pages():
        lists = [
            root.read(model, **query)
            for model in ("round", "bid", "trick")
            for query in ({}, {"q": game["id"]})
        ]
        trick = root.read("trick", root.listed("trick")[0])
        return [words(page) for page in (*lists, trick, root.read("game", game["id"]))]

    before = pages()
    pack_logs()
    assert pages() == before
    rounds = table_of(game).game.round.number  # a tie adds one
    assert (f"{4 * rounds} bids" in before[2], f"{13 * rounds} tricks" in before[4]) == (True, True)


def test_any_part_of_a_packed_log_reads_as_it_did(game):
    def parts():
        asked = [{"after": after, "limit": limit} for after in (0, 130, 9999) for limit in (1, 20)]
        return [
            log.read(UUID(game["id"]), only=only, **each) for each in asked for only in ([], [ChatPosted])
        ]

    before = parts()
    pack_logs()
    assert parts() == before


def test_chat_goes_on_after_packing_and_can_still_be_erased(game, owner, friend):
    pack_logs()
    friend.ok("post", url(game, "chat"), {"text": "Again?"})
    assert said(owner, game) == ["Nicely done", "Again?"]
    friend.ok("post", "me/delete/", {})
    assert (said(owner, game), verify(UUID(game["id"]))) == ([None, None], [])
    assert "Nicely" not in str(packing.unpack(PackedLog.objects.get().rows))


def test_a_game_that_is_not_over_keeps_its_rows(owner):
    game = seat_everyone(owner)
    assert (pack_logs(), Event.objects.count()) == ("Games packed: 0.\n", game["version"])


@pytest.mark.parametrize("last_of_a_round", [False, True])
def test_a_move_that_was_decided_long_ago_cannot_land_where_the_rows_were(
    owner, monkeypatch, last_of_a_round
):
    game = seat_everyone(owner, rules=RULES)
    table = play_until(game, lambda table: len(table.game.round.plays) == (51 if last_of_a_round else 1))
    long_ago, ended = store.load(table.id), play_out(game)
    pack_logs()

    loads, load = iter([long_ago]), store.load
    monkeypatch.setattr(store, "load", lambda game_id: next(loads, None) or load(game_id))
    move = engine.Play(table.turn.legal_cards[0])
    stale = engine.decide(table.game, table.turn.seat, move)
    commit.change(table.id, lambda seen, now: stale if seen == table else [])
    assert (table_of(game), Event.objects.count()) == (ended, 0)


def test_packing_that_is_cut_short_leaves_the_rows_and_is_taken_up_again(game, monkeypatch):
    before = log.rows(UUID(game["id"]))
    with monkeypatch.context() as patch:
        patch.setattr(codec, "is_compressed", None)
        with pytest.raises(TypeError):
            pack_logs()
    assert (Event.objects.count(), PackedLog.objects.count()) == (len(before), 0)
    assert (pack_logs(), pack_logs()) == ("Games packed: 1.\n", "Games packed: 0.\n")
    assert log.rows(UUID(game["id"])) == before


def test_packing_may_race_itself_a_reader_and_a_line_of_chat(transactional_db):
    owner = guest()
    game = seat_everyone(owner, rules=RULES)
    id, version = UUID(game["id"]), play_out(game).version
    *packed, _, lengths = race(
        *[lambda: archive.pack(id)] * 2,
        lambda: owner.ok("post", url(game, "chat"), {"text": "Good game"}),
        lambda: {len(log.read(id)) for _ in range(20)},
    )
    assert sorted(packed) == [False, True]
    assert lengths <= {version, version + 1}
    assert (said(owner, game), Event.objects.count(), verify(id)) == (["Good game"], 1, [])


@pytest.mark.parametrize(
    "damage",
    ["DELETE FROM games_event WHERE sequence = 20", "UPDATE games_event SET data = '7' WHERE sequence = 9"],
)
def test_a_damaged_log_is_left_as_rows_and_holds_up_no_other(game, owner, damage, caplog):
    with connection.cursor() as cursor:
        cursor.execute(damage)
    rows, other = Event.objects.count(), seat_everyone(owner)
    owner.ok("post", url(other, "resign"))
    assert pack_logs().startswith("Games packed: 1.\nDamaged logs, left as rows: 1.")
    assert (Event.objects.count(), str(PackedLog.objects.get().game_id)) == (rows, other["id"])
    assert f"{game['id']} keeps its rows" in caplog.text


def test_a_packed_log_that_is_damaged_says_so(game, owner):
    pack_logs()
    packed = bytearray(PackedLog.objects.get().rows)
    packed[len(packed) // 2] ^= 1
    PackedLog._base_manager.update(rows=bytes(packed))
    assert owner.refused("get", url(game, "events"))[1] == "game_damaged"
    assert "but its log has 1 events" in Staff(superuser=True).read("game", game["id"])


def test_a_round_takes_about_a_kilobyte(owner, friend):
    play_out(
        seat_everyone(owner, friend, rules={"round_limit": 5, "target_score": 2000, "losing_score": None})
    )
    pack_logs()
    assert len(PackedLog.objects.get().rows) + len(Game.objects.get().snapshot) < 8000


@given(st.lists(st.tuples(MOMENTS, MOMENTS, st.text(), st.booleans()), min_size=1, max_size=5))
def test_rows_come_back_exactly_whatever_their_times_and_text(drawn):
    rows = [
        (3 * n + 1, at, 1, "turn_started", json.dumps({"text": text, "deadline": _written(deadline, usual)}))
        for n, (at, deadline, text, usual) in enumerate(drawn)
    ]
    assert packing.unpack(packing.pack(rows)) == rows


def _written(moment, usual):
    return moment.isoformat().replace("+00:00", "Z") if usual else moment.isoformat()


def test_the_packed_form_is_fixed():
    at = datetime(2030, 1, 1, tzinfo=UTC)
    rows = [
        (1, at, 1, "game_started", "{}"),
        (3, at + timedelta(microseconds=5), 1, "turn_started", '{"deadline": "2030-01-01T00:01:00Z"}'),
    ]
    packed = bytes.fromhex(
        "28b52ffd24615d0200f4039801d6ff70dbd8809102910592010192ac67616d655f73746172746564ac7475726e8291a2"
        "7b7d91af7b22646561646c696e65223a20007d9200ce039386fb0300421de4f35c01319f8e630cb0"
    )
    assert packing.unpack(packed) == rows
