"""The whole service behind PgBouncer in transaction mode, with far fewer connections than threads."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.deployment import production
from tests.deployment.marks import on_separate_processes
from tests.support.backends import PGBOUNCER
from tests.support.playing import seat_everyone, url
from tests.support.remote import Remote
from tests.support.servers import MANAGE, eventually

pytestmark = [
    *on_separate_processes,
    pytest.mark.needs(PGBOUNCER, "pgbouncer"),
]


@pytest.fixture(scope="module")
def deployment():
    with production(webs=2, queues=["quick", "quick,slow"], pool=4) as deployment:
        yield deployment


def test_games_are_played_across_processes_counted_and_packed(deployment):
    def play(client, game):
        with client.listen(url(game, "stream")) as stream:
            return list(client.play(game, stream))

    tables = [[Remote(web) for web in deployment.webs] for _ in range(3)]
    games = [seat_everyone(*people, rules={"round_limit": 2, "losing_score": None}) for people in tables]
    seats = [(client, game) for people, game in zip(tables, games, strict=True) for client in people]
    with ThreadPoolExecutor(len(seats)) as pool:
        logs = list(pool.map(lambda seat: play(*seat), seats))

    eventually(lambda: deployment.postgres.execute("SELECT count(*) FROM games_event") == [(0,)])
    assert logs == [client.ok("get", url(game, "events"))["events"] for client, game in seats]
    assert "3 games match their logs" in deployment.installation.manage("verify_games")
    assert "match the logs" in deployment.installation.manage("rebuild_records")
    assert "No migrations to apply" in deployment.installation.manage("migrate")
    assert [
        each.log.name for each in deployment.installation.processes if "ERROR" in each.log.read_text()
    ] == []


def test_the_queue_is_matched_after_the_worker_that_did_it_is_killed(deployment):
    for worker in deployment.workers:
        worker.stop()
        people = [Remote(web) for web in deployment.webs]
        for person in people:
            person.ok("post", "queue/", {"preset": "two-player"})
        eventually(lambda people=people: people[0].ok("get", "queue/")["game"])
        worker.start()


def test_a_second_serve_is_refused_until_the_first_has_gone(deployment):
    first = deployment.installation.serve()
    assert "Another `spades serve`" in deployment.installation.refusal(*MANAGE, "serve", "--port", "0")
    holders = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND granted"
    [(lost,)] = eventually(lambda: deployment.postgres.execute(holders))
    deployment.postgres.execute(f"SELECT pg_terminate_backend({lost})")
    eventually(lambda: deployment.postgres.execute(holders) not in ([], [(lost,)]))
    assert "Another `spades serve`" in deployment.installation.refusal(*MANAGE, "serve", "--port", "0")
    first.stop()
    deployment.installation.serve().stop()
