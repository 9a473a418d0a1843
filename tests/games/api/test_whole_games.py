import pytest

from games.engine import PRESETS
from tests.support.playing import url
from tests.support.remote import Remote


@pytest.mark.parametrize("preset", PRESETS)
def test_a_guest_plays_a_game_against_bots_to_its_end(server, preset):
    me = Remote(server)
    rules = {"target_score": 50, "round_limit": 1, "blind_nil_margin": 0}
    game = me.ok("post", "games/", {"preset": preset, "rules": rules})

    with me.listen(url(game, "stream")) as stream:
        events = list(me.play(game, stream))

    game = me.ok("get", url(game))
    scores = [side["score"] for side in game["sides"]]
    assert (game["status"], game["winner"]) == ("finished", scores.index(max(scores)))
    assert [event["sequence"] for event in events] == list(range(1, game["version"] + 1))
    assert events == me.ok("get", url(game, "events"))["events"]
    assert [side["score"] for side in me.ok("get", url(game, "rounds"))[-1]["sides"]] == scores
