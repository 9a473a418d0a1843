from datetime import timedelta

from django.utils import timezone

from tests.games.records.cast import beats, seated
from tests.support.playing import play_until, table_of


def test_each_filter_narrows_my_games(ann, bob, outsider):
    finished = beats(ann, bob)
    mine, theirs = seated(ann, bob, "easy", "easy"), seated(ann, bob, "easy", "easy", mode="cutthroat")
    play_until(mine, lambda table: table.game.turn == 0)
    play_until(theirs, lambda table: table.game.turn == 1)
    second, soon = table_of(mine).created_at, timezone.now() + timedelta(days=1)

    def listed(**query):
        return [{"id": game["id"]} for game in ann.ok("get", "games/", query)["results"]]

    assert listed() == listed(before=soon.date()) == [theirs, mine, finished]
    assert listed(status="finished") == listed(before=second) == [finished]
    assert listed(mode="cutthroat") == [theirs]
    assert listed(since=second) == listed(status="active") == [theirs, mine]
    assert listed(my_turn="true") == [mine]
    assert listed(my_turn="false") == [theirs, finished]
    assert outsider.ok("get", "games/")["results"] == []
