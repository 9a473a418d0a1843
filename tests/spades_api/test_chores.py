import threading
from datetime import timedelta

import pytest
from django.db import connection, transaction

from spades_api.core import clock, leases, trouble
from spades_api.core.chores import Chore
from spades_api.core.leases import Lease
from spades_api.core.models import Duty
from spades_api.server import chores, embedded
from tests.support.servers import eventually

pytest_plugins = ["tests.support.troubles"]
pytestmark = pytest.mark.usefixtures("no_troubles", "transactional_db")
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has only one worker")


@pytest.fixture
def release():
    return threading.Event()


@pytest.fixture
def start(release):
    runners = []

    def start(*listed):
        runners.append(chores.Runner(listed))
        runners[-1].start()
        return runners[-1]

    yield start
    release.set()
    for runner in runners:
        runner.stop()
        assert not any(thread.is_alive() for thread in runner.threads)


def test_a_failing_chore_is_tried_again_and_logged_once_until_it_recovers(start, release, caplog):
    runs = []

    def flaky():
        runs.append(None)
        if not release.is_set():
            raise RuntimeError("No luck.")

    runner = start(Chore(flaky, 0.001, "quick"))
    eventually(lambda: len(runs) > 20)
    assert [failure.partition("flaky ")[2] for failure in runner.failures()] == ["is failing: No luck."]
    release.set()
    eventually(lambda: "works again" in caplog.text)
    assert ([record.levelname for record in caplog.records], runner.failures()) == (["ERROR", "WARNING"], [])


def test_a_failure_that_lasts_is_logged_again_after_a_while(monkeypatch, caplog):
    trouble.report("Juggling", "too many balls.")
    monkeypatch.setattr(trouble, "REMINDER_SECONDS", 0)
    trouble.report("Juggling", "too many balls.")
    assert caplog.messages == ["Juggling is failing: too many balls."] * 2


def test_a_chore_that_hangs_is_a_failure_and_holds_up_no_other(start, release):
    runs = []
    runner = start(Chore(release.wait, 1, "quick", limit=0.01), Chore(lambda: runs.append(1), 0.001, "quick"))
    assert "has hung" in eventually(runner.failures)[0]
    runs.clear()
    eventually(lambda: len(runs) > 5)


@on_postgresql
def test_a_lone_chore_is_done_by_one_worker_and_taken_over_when_that_stops(start):
    runs = []

    def sweep():
        runs.append(threading.current_thread())

    first = start(Chore(sweep, 0.01, "quick", alone=True))
    eventually(lambda: runs)
    start(Chore(sweep, 0.01, "quick", alone=True))
    eventually(lambda: len(runs) > 30)
    assert len(set(runs)) == 1
    first.stop()
    eventually(lambda: len(set(runs)) == 2)


@on_postgresql
def test_a_worker_that_freezes_in_a_lone_chore_loses_the_chore_and_its_locks(start, release):
    runs = []

    def sweep():
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(1)")
            runs.append(threading.current_thread())
            if len(runs) == 1:
                release.wait()

    start(Chore(sweep, 0.05, "quick", alone=True))
    eventually(lambda: runs)
    start(Chore(sweep, 0.05, "quick", alone=True))
    eventually(lambda: len(set(runs)) == 2)


@pytest.mark.parametrize(("hours", "taken"), [(0, False), (1, True), (-1, True)])
def test_a_lease_is_free_once_the_clock_has_passed_it_or_been_set_back(monkeypatch, hours, taken):
    assert Lease("juggling").is_ours()
    then = Duty.objects.get().until - leases.TERM
    monkeypatch.setattr(clock, "now", lambda: then + timedelta(hours=hours))
    assert Lease("juggling").is_ours() == taken


@pytest.mark.parametrize(("queue", "status"), [("quick", 503), ("slow", 200)])
def test_serve_is_unhealthy_while_a_chore_that_games_need_fails(start, client, monkeypatch, queue, status):
    runner = start(Chore(lambda: 1 / 0, 1, queue))
    eventually(runner.failures)
    monkeypatch.setattr(embedded, "_chores", [runner])
    assert client.get("/healthz").status_code == status


def test_serve_is_unhealthy_once_a_worker_has_died(client, monkeypatch, caplog):
    worker = threading.Thread(name="quick worker")
    worker.start()
    worker.join()
    monkeypatch.setattr(embedded, "_threads", [worker])
    assert client.get("/healthz").status_code == 503
    assert "threads have died (quick worker)" in caplog.text
