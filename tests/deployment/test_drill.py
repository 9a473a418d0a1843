from celery import Celery

from benchmarks import tournament
from benchmarks.deployment import production
from benchmarks.drill import crashes
from tests.deployment.marks import on_separate_processes
from tests.support.remote import Remote
from tests.support.servers import eventually

pytestmark = on_separate_processes


def test_nothing_is_lost_when_every_part_is_broken_in_turn():
    tally = crashes.run(games=8, rounds=2, outage=2, pause=0.5)
    assert tally.keys() == {
        "answers taken as lost",
        "events told by feed and webhook",
        "moves answered",
        "requests retried",
        "streams resumed",
        "tasks delivered again",
    }


def test_a_tournament_pairs_each_round_once_while_its_workers_and_database_are_killed():
    assert tournament.run(entrants=9, rounds=3, kill=True) == 6


def test_a_worker_that_holds_a_message_outlives_redis():
    with production() as deployment:
        me = Remote(deployment.webs[0])

        def play_a_game():
            game = me.ok("post", "games/", {"rules": {"round_limit": 1}})
            return list(me.play(game, me.follow(game)))[-1]["type"]

        with Celery(broker=deployment.redis.url, set_as_current=False) as app:
            app.send_task("bots.tasks.take_turn", ("held", 1), queue="quick", countdown=600)
        assert play_a_game() == "game_ended"
        deployment.redis.kill()
        eventually(lambda: "Connection refused" in deployment.workers[0].log.read_text())
        deployment.redis.start()
        assert play_a_game() == "game_ended"
