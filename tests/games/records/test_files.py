import json
import re
from datetime import timedelta
from io import StringIO
from pathlib import Path
from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games import engine
from games.api import game_file
from games.engine.notation import show_card
from games.models import Event, Game
from games.services import commit, moves, tables
from games.storage import log
from games.storage.verify import verify
from games.table import turns
from tests.games.records.cast import does, records, seated
from tests.support.playing import play_out, play_until, seat_everyone, seed_where_first, step, table_of, url


@pytest.fixture
def load(tmp_path):
    def run(content, *options):
        path, out = tmp_path / "game.json", StringIO()
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        call_command("import_game", path, *options, stdout=out)
        return {"id": re.search(r"game (\S+):", out.getvalue())[1]}

    return run


@pytest.fixture
def file(ann):
    game = seated(ann, "easy", "medium", "easy", round_limit=2)
    play_out(game)
    return ann.ok("get", url(game, "export"))


def plays(game):
    return [e.event for e in log.read(UUID(game["id"])) if isinstance(e.event, engine.events.Event)]


def assert_round_trip(client, game, load):
    before, file = records(), client.ok("get", url(game, "export"))
    copy = load(file, "--seat", f"0={client.id}")
    assert plays(copy) == plays(game)
    assert [(s.away, s.resigned) for s in table_of(copy).seats] == [
        (s.away, s.resigned) for s in table_of(game).seats
    ]
    assert client.ok("get", url(copy, "export"))["result"] == file["result"]
    assert verify(UUID(copy["id"])) == []
    assert records() == before


def time_out(game):
    def decide(table, now):
        move = engine.legal(table.game, table.game.turn).moves[0]
        return turns.bot_move(table, table.turn_version, move, now + timedelta(hours=1))

    return commit.change(UUID(game["id"]), decide).table


@pytest.mark.parametrize(
    "rules",
    [
        {"deck": "jokers_two_deuces", "first_round_bids_itself": True},
        {"mode": "cutthroat", "players": 3},
        {"mode": "cutthroat", "players": 2, "zero_bid": True, "nil_points": None, "sets_to_lose": 1},
        {"bidding": "suicide", "nil_pass": 3, "first_trick": "lowest_clubs"},
    ],
)
def test_a_game_imports_as_it_was_played_and_counts_for_nothing(ann, load, rules):
    game = seated(ann, *["easy"] * (rules.get("players", 4) - 1), round_limit=2, **rules)
    play_out(game)
    assert_round_trip(ann, game, load)


def test_a_blind_nil_and_its_passes_survive_the_file(ann, load):
    rules = {"blind_nil": True, "blind_nil_pass": True, "blind_nil_margin": 0}
    game = seated(ann, "medium", "medium", "medium", round_limit=1, **rules)
    play_until(game, lambda table: table.game.turn == 0)
    ann.ok("post", url(game, "blind"), {"nil": True})
    play_out(game)
    assert [each["seat"] for each in ann.ok("get", url(game, "replay"))["rounds"][0]["passes"]][:2] == [0, 2]
    assert ann.ok("get", "me/stats/")["blind_nils_tried"] == 1
    assert_round_trip(ann, game, load)


def test_a_blind_bid_a_redeal_undos_and_forced_cards_survive_the_file(ann, load):
    rules = {"blind_bid_minimum": 6, "blind_nil_margin": 0, "redeal": "no_spades", "round_limit": 1}
    game = seat_everyone(ann, seed=seed_where_first(engine.Rules.of(), spades=False), rules=rules)
    ann.ok("patch", "me/", {"play_forced_cards": True})
    ann.ok("post", url(game, "blind"), {"nil": False})
    for _ in range(3):
        table = table_of(game)
        moves.make_for_bot(game_id=table.id, version=table.turn_version, move=engine.Blind(nil=False))
    ann.ok("post", url(game, "redeal"), {})
    does(ann, "leave", game)
    for _ in range(2):
        ann.ok("post", url(game, "undo"), {})
    ann.ok("post", url(game, "blind-bids"), {"blind_bid": 6})
    due = play_until(game, lambda table: table.turn.forced_at).turn.forced_at
    commit.change(UUID(game["id"]), lambda table, now: turns.lapse(table, due, due))
    play_out(game)
    assert_round_trip(ann, game, load)

    file = ann.ok("get", url(game, "export"))
    next(move for move in file["rounds"][0]["moves"] if "blind_bid" in move)["by"] = "forced"
    with pytest.raises(CommandError, match='cannot have been made by "forced"'):
        load(file)


def test_timeouts_stand_ins_returns_and_a_resignation_survive_the_file(ann, bob, load):
    game = seated(ann, bob, "easy", "easy")
    while not play_until(game, lambda table: table.game.turn == 1).seats[1].away:
        time_out(game)
    step(game)
    does(bob, "come_back", game)
    does(bob, "leave", game)
    play_until(game, lambda table: table.game.turn == 1)
    bob.ok("post", url(game, "plays"), {"card": engine.legal(table_of(game).game, 1).cards[0]})
    does(bob, "leave", game)
    assert does(bob, "resign", game).status == "finished"
    assert_round_trip(ann, game, load)


def test_pauses_withdrawn_offers_and_a_newcomer_survive_the_file(ann, bob, load):
    body = {
        "public": True,
        "drop_in": True,
        "seats": ["me", "easy", "easy", "easy"],
        "rules": {"round_limit": 2, "losing_score": None},
    }
    game = ann.ok("post", "games/", body)
    bob.ok("post", url(game, "join"), {"seat": 2})
    play_until(game, lambda table: table.game.round.number == 2, "easy")
    for client, route in (ann, "pause"), (bob, "pause"), (ann, "resume"), (ann, "resign"), (bob, "leave"):
        client.ok("post", url(game, route))
    play_out(game, "easy")
    assert_round_trip(ann, game, load)


def test_a_game_that_everyone_left_and_came_back_to_survives_the_file(ann, bob, load):
    game = seated(ann, bob, "easy", "easy", rated=False, round_limit=1)
    for client, route in (ann, "leave"), (bob, "leave"), (bob, "resume"):
        client.ok("post", url(game, route))
    play_out(game, "easy")
    assert_round_trip(ann, game, load)


def test_a_file_of_release_0_1_0_in_which_a_leave_carried_an_offer_to_resign_opens(ann, bob, load):
    game = seated(ann, "easy", bob, "easy")
    does(ann, "resign", game)
    does(bob, "resign", game)
    file = ann.ok("get", url(game, "export"))
    file["rounds"][0]["moves"][-1] = {"seat": 2, "does": "leave"}
    assert table_of(load(file)).winner == 1


@pytest.mark.parametrize("ending", ["forfeit", "admin", "deserted"])
def test_a_game_cut_short_survives_the_file(ann, bob, load, ending):
    game = seated(ann, bob if ending == "deserted" else "easy", "easy", "easy")
    table = play_until(game, lambda table: table.game.turn == 0 and table.game.round.plays)
    if ending == "forfeit":
        commit.change(table.id, lambda t, now: turns.lapse(t, now + timedelta(days=2), timezone.now()))
    elif ending == "admin":
        tables.abandon(game_id=table.id)
    else:
        does(ann, "leave", game)
        does(bob, "leave", game)
    assert ann.ok("get", url(game, "export"))["result"]["ending"] == ending
    assert ann.ok("get", "me/stats/")["games_lost"] == (ending != "admin")
    assert_round_trip(ann, game, load)


def test_a_file_reads_the_same_however_it_was_saved(file, load):
    expected = plays(load(file))
    text = json.dumps(file, indent="\t", sort_keys=True).replace("\n", "\r\n")
    respelt = re.sub(r'"([2-9TJQKA][CDHS])"', lambda card: f'" {show_card(card[1]).lower()}"', text)
    for content in (text.encode("utf-8-sig"), text.encode("utf-16"), respelt.encode("utf-16-be")):
        assert plays(load(content)) == expected


def test_the_first_bad_move_is_named_and_nothing_is_stored(file, load):
    moves, before = file["rounds"][1]["moves"], (Game.objects.count(), Event.objects.count())
    moves[9]["card"], moves[20]["card"] = moves[4]["card"], "no such card"
    with pytest.raises(CommandError, match=rf'^Round 2, move 10, .*"{moves[4]["card"]}"'):
        load(file)
    assert (Game.objects.count(), Event.objects.count()) == before


def test_each_fault_is_named(file, load):
    faults = [
        (lambda f: f.pop("format"), "not an exported game"),
        (lambda f: f.update(version=2, novelty=1), "later release"),
        (lambda f: f.update(version="2"), "later release"),
        (lambda f: f.update(secret="another"), "Round 1: These are not the hands"),
        (lambda f: f.update(secret="a\0"), "secret: Null"),
        (lambda f: f["rules"].update(players=3), "Rules: Three players"),
        (lambda f: f["rules"].update(colour=1), "rules.colour: Unknown field"),
        (lambda f: f["seats"].pop(), "4 seats, not 3"),
        (lambda f: f["seats"][0].update(bot="easy"), "needs a person"),
        (lambda f: f["seats"][0].update(player="ann"), r"seats\[0\].player: Unknown field"),
        (lambda f: f["rounds"][0].update(scores=[999, 0]), "Round 1: The moves give the scores"),
        (lambda f: f["rounds"][0]["moves"].insert(0, None), "Round 1, move 1, null"),
        (lambda f: f["rounds"][0]["moves"][0].update(card="AS"), "move 1.*exactly one"),
        (lambda f: f["rounds"][0]["moves"][0].update(by="stand_in"), "move 1.*cannot have been made"),
        (lambda f: f["rounds"][0]["moves"].insert(0, {"seat": 1, "does": "resign"}), "A bot does not"),
        (lambda f: f["rounds"][0]["moves"].append({"seat": 0, "bid": 1}), "move 57.*already over"),
        (lambda f: f["rounds"][0]["moves"].pop(), "Round 1: .*not over"),
        (lambda f: f["rounds"][0].update(moves=[{}] * 20_001), "more than 20,000 moves"),
        (lambda f: f["rounds"].pop(), "stop before the game is over"),
        (lambda f: f["result"].update(winner=1 - f["result"]["winner"]), "Result: The moves give"),
    ]
    for spoil, message in faults:
        spoiled = json.loads(json.dumps(file))
        spoil(spoiled)
        with pytest.raises(CommandError, match=message):
            load(spoiled)
    assert Game.objects.count() == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b'{"a": 1, "a": 2}', '"a" twice'),
        (b" " * (game_file.MAX_BYTES + 1), "larger than 8 MB"),
    ],
    ids=["empty", "deep", "repeated", "large"],
)
def test_what_is_not_a_game_is_refused(load, content, message):
    with pytest.raises(CommandError, match=message):
        load(content)


def test_only_the_operator_can_put_an_import_in_a_history(ann, bob, file, load):
    assert ann.id not in json.dumps(file)
    unseated, game = load(file), load(file, "--seat", f"0={bob.id}")
    assert len(ann.ok("get", "games/")["results"]) == 1
    assert ann.refused("get", url(unseated, "replay"))[0] == 404
    assert [each["id"] for each in bob.ok("get", "games/")["results"]] == [game["id"]]
    assert bob.ok("get", url(game, "replay"))["game"]["origin"] == "import"
    for option, message in [
        (f"1={bob.id}", "No person played seat 1"),
        ("0=nobody", "No player"),
        ("0", "Write"),
    ]:
        with pytest.raises(CommandError, match=message):
            load(file, "--seat", option)


def test_the_manuals_example_imports(db, load):
    manual = (Path(__file__).parents[3] / "docs/records.md").read_text()
    assert table_of(load(re.search(r"```json(.*?)```", manual, re.DOTALL)[1].encode())).winner == 1
