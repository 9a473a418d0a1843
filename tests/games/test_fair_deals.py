import json
import re
import subprocess
import sys

import pytest

from games.engine import Rules
from tests.support.playing import play_out, seed_where_first, url
from tests.support.servers import ROOT

VERIFIER = re.search(r"```python\n(.*?)```", (ROOT / "docs/fair-deals.md").read_text(), re.DOTALL)[1]


@pytest.mark.parametrize("preset", ["classic", "three-player", "jokers", "blind-nil", "two-player"])
def test_the_documented_verifier_accepts_a_real_game_and_catches_a_changed_deal(owner, preset, tmp_path):
    rules = {"round_limit": 2, "losing_score": None, "blind_nil_margin": 0}
    game = owner.ok("post", "games/", {"preset": preset, "rules": rules})
    assert game["secret"] is None
    check(owner, game, tmp_path)


def test_it_follows_a_redeal(owner, tmp_path):
    rules = {"round_limit": 2, "losing_score": None, "redeal": "no_spades"}
    game = owner.ok("post", "games/", {"rules": rules, "seed": seed_where_first(Rules.of(), spades=False)})
    owner.ok("post", url(game, "redeal"), {})
    assert "round 1.1 is as promised" in check(owner, game, tmp_path)


def check(owner, game, tmp_path):
    play_out(game)
    log = owner.ok("get", url(game, "events"))
    pack = owner.ok("get", "pack/?deck={deck}&players={players}".format(**game["rules"]))
    (tmp_path / "pack.json").write_text(json.dumps(pack))

    def verify(commitment, events):
        (tmp_path / "events.json").write_text(json.dumps(events))
        command = [sys.executable, "-I", "-S", "-c", VERIFIER, commitment, "0", "events.json", "pack.json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    checked = verify(game["commitment"], log).stdout.splitlines()
    assert {"round 1 is as promised", "round 2 is as promised"} <= set(checked)

    assert "not the secret" in verify("0" * 64, log).stderr
    next(event for event in log["events"] if event["type"] == "round_started")["number"] = 9
    assert "dealt otherwise" in verify(game["commitment"], log).stderr
    return checked
