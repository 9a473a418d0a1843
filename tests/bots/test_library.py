"""The engine and the bots as a library: what they import, and the examples in their docs."""

import json
import os
import re
import subprocess
import sys
from importlib import import_module
from math import prod

import pytest

from bots.environment import ACTIONS, LAYOUT
from games.engine import Bid, Rules, after, legal, move_codec, new_game
from games.engine.events import move_of
from games.records.reading import turns_of
from games.storage import log
from games.table.history import play_in
from tests.games.records.cast import does, member, seated
from tests.support.manual_examples import examples
from tests.support.playing import play_out, play_until, table_of, url
from tests.support.servers import ROOT


def run(source, folder):
    """The output of a script in a process that has no settings, and in which Django cannot be imported."""
    (folder / "script.py").write_text("import sys; sys.modules.update(django=None, celery=None)\n" + source)
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    environment["PYTHONPATH"] = str(ROOT)
    return subprocess.check_output([sys.executable, "script.py"], cwd=folder, env=environment, text=True)


def test_the_engine_imports_no_package_and_the_bots_only_numpy_and_neither_changes_the_environment(tmp_path):
    source = """
import os
before, environment = set(sys.modules), dict(os.environ)
for name in ("games.engine", "bots.expert", "bots.levels"):
    __import__(name)
    print(*sorted({each.split(".")[0] for each in sys.modules.keys() - before} - sys.stdlib_module_names))
print(*os.environ.keys() - environment.keys())
"""
    engine, _, bots, variables = (set(line.split()) for line in run(source, tmp_path).splitlines())
    assert engine == {"games", "spades_api"}
    assert {name for name in bots - engine if "cython" not in name} == {"bots", "numpy"}
    assert variables == set()


@pytest.fixture
def exported(db):
    """A game with two undos running and a leave, and its file."""
    ann = member("ann")
    game = seated(ann, "easy", "medium", "easy", rated=False, round_limit=2, nil_pass=2)
    play_until(game, lambda table: len(table.game.round.plays) > 30)
    for _ in range(2):
        ann.ok("post", url(game, "undo"), {})
    does(ann, "leave", game)
    does(ann, "come_back", game)
    play_out(game)
    return table_of(game), ann.ok("get", url(game, "export"))


def test_a_files_turns_are_the_moves_that_stand_in_the_log(exported):
    table, file = exported
    turns = turns_of(file)
    standing = filter(None, map(move_of, play_in(log.read(table.id))))
    assert [(turn.seat, turn.move, turn.by) for turn in turns] == list(standing)
    assert len(turns) < sum("does" not in move for round in file["rounds"] for move in round["moves"])
    assert turns[-1].after == table.game
    for broken in (file | {"secret": "another"}, file | {"rounds": [{"moves": [{"seat": 0}]}]}, {}, []):
        with pytest.raises(ValueError, match="not a game as it was exported"):
            turns_of(broken)


def test_an_undo_in_a_file_goes_back_past_a_move_that_the_clock_made():
    state, moves = new_game(Rules.of(), "secret"), []
    person = state.turn
    for count in range(5):
        move = legal(state, state.turn).moves[1]
        moves.append(
            {"seat": state.turn} | move_codec.write(move, "file") | ({"by": "timeout"} if count == 4 else {})
        )
        state = after(state, move)
    file = {
        "mode": "partnership",
        "secret": "secret",
        "seats": [{} if seat == person else {"bot": "easy"} for seat in range(4)],
        "rounds": [{"moves": [*moves, {"seat": person, "does": "undo"}, {"seat": person, "bid": 5}]}],
    }
    assert [turn.move for turn in turns_of(file)] == [Bid(5)]


def test_the_librarys_examples_run_and_read_an_exported_game(exported, tmp_path):
    _, file = exported
    (tmp_path / "game.json").write_text(json.dumps(file))
    output = run(examples("library.md"), tmp_path)
    assert "Suicide needs partners, because one of them must bid nil." in output
    assert "of 20 games" in output
    assert output.endswith(f" {tuple(file['rounds'][-1]['scores'])}\n")


def test_the_environments_examples_run(tmp_path):
    output = run(examples("environment.md") + "print(len(examples))", tmp_path)
    assert len(re.findall(r"^player_\d -?1.0 ", output, re.M)) == 4
    assert "of 4 games" in output
    assert int(output.split()[-1]) >= 14


def test_every_name_that_the_docs_call_public_is_there():
    rows = re.findall(
        r"^\| `((?:games|bots)\.[\w.]+)` \|(.*)\|.*\|$", (ROOT / "docs/library.md").read_text(), re.M
    )
    assert len(rows) > 5
    for module, names in rows:
        assert set(re.findall(r"`([A-Za-z_]+)`", names)) <= set(dir(import_module(module)))


def test_the_documented_layout_is_the_environments():
    """Trained agents depend on it. When a new rule or move changes it, raise the v0 in its name."""
    page = (ROOT / "docs/environment.md").read_text()
    sizes = [
        (name, prod(map(int, size.split("×")))) for name, size in re.findall(r"`(\w+)` \| ([\d ×]+) \|", page)
    ]
    assert sizes == [(name, where.stop - where.start) for name, where in LAYOUT.items()]
    assert f"The {len(ACTIONS)} actions" in page
