"""Wake-ups between web processes, through a Redis of their own."""

import contextlib
import os
import sys

import psutil
import pytest
import redis

from benchmarks.deployment import production
from tests.deployment.marks import on_separate_processes
from tests.support.playing import seat_everyone, url
from tests.support.remote import Remote
from tests.support.servers import eventually

pytestmark = on_separate_processes
TWO = {"preset": "two-player", "seats": ["me", "open"]}


@pytest.fixture(scope="module")
def deployment():
    with production(webs=2, queues=()) as deployment:
        yield deployment


@pytest.fixture
def apart(deployment):
    """Two people on different processes, and their game."""
    ann, bob = map(Remote, deployment.webs)
    return ann, bob, seat_everyone(ann, bob, **TWO)


def followers(deployment, game):
    with redis.Redis.from_url(deployment.redis.url) as client:
        return client.pubsub_numsub(b"spades:0:" + bytes.fromhex(game["id"].replace("-", "")))[0][1]


def chat_arrives(ann, game, stream, text):
    ann.ok("post", url(game, "chat"), {"text": text})
    return any(event.get("text") == text for event in stream)


def test_a_process_follows_a_game_only_while_it_has_a_watcher(deployment, apart):
    ann, bob, game = apart
    assert followers(deployment, game) == 0
    with bob.listen(url(game, "stream")) as stream:
        assert chat_arrives(ann, game, stream, "Hello")
        assert followers(deployment, game) == 1
    eventually(lambda: followers(deployment, game) == 0)


def test_events_come_with_their_wake_up_and_redis_can_neither_read_nor_forge_them(deployment, apart):
    ann, bob, game = apart
    with redis.Redis.from_url(deployment.redis.url) as client, client.pubsub() as spy:
        spy.psubscribe("spades:*")
        spy.get_message(timeout=30)
        with bob.listen(url(game, "stream")) as stream:
            assert chat_arrives(ann, game, stream, "First")
            deployment.postgres.execute(
                "ALTER TABLE games_packedlog RENAME TO hidden"
            )  # so the log cannot be read
            try:
                assert chat_arrives(ann, game, stream, "The ace of spades")
            finally:
                deployment.postgres.execute("ALTER TABLE hidden RENAME TO games_packedlog")
            seen = list(iter(lambda: spy.get_message(timeout=0.1), None))
            sealed = max(seen, key=lambda message: len(message["data"]))
            assert not any(b"ace of spades" in message["data"] for message in seen)
            client.publish(sealed["channel"], sealed["data"][:-1] + b"\0\0")
            assert chat_arrives(ann, game, stream, "Last")
    assert "another SECRET_KEY" in deployment.webs[1].log.read_text()


def test_a_token_that_is_revoked_on_one_process_stops_at_once_on_the_other(deployment, apart):
    ann, bob, game = apart
    with bob.listen(url(game, "stream")) as stream, ann.listen(url(game, "stream")):
        for _ in range(4):
            turn = ann.ok("get", url(game))["round"]["turn"]
            (ann, bob)[turn].ok("post", url(game, "draws"), {"keep": True})
        if turn == 1:
            ann.ok("post", url(game, "draws"), {"keep": True})
        Remote(deployment.webs[0], bob.token).ok("post", "auth/logout/")
        assert bob.post(url(game, "draws"), json={"keep": True}).status_code == 401
        assert list(stream)  # it ends


@pytest.mark.parametrize("fault", ["frozen", "killed"])
def test_streams_and_notices_keep_moving_while_redis_is_down(deployment, apart, fault):
    ann, bob, game = apart
    bobs_id = bob.ok("get", "me/")["id"]
    with bob.listen(url(game, "stream")) as stream, bob.listen("me/stream/") as notices:
        assert chat_arrives(ann, game, stream, "Before")
        with contextlib.ExitStack() as outage:
            if fault == "frozen":
                outage.enter_context(deployment.redis.frozen())
            else:
                deployment.redis.kill()
                outage.callback(deployment.redis.start)
            assert chat_arrives(ann, game, stream, "During")
            with bob.listen(url(game, "stream")) as opened_meanwhile:
                assert chat_arrives(ann, game, opened_meanwhile, "Still")
            ann.ok("post", "me/friends/", {"code": bob.ok("post", "me/friend-link/")["code"]})
            assert any(notice["type"] == "friend_requested" for notice in notices)
        eventually(lambda: followers(deployment, game) == 1)
        assert chat_arrives(ann, game, stream, "After")
        ann.ok("delete", f"me/friend-requests/{bobs_id}/")
        assert any(notice["id"].startswith("friend_requested") for notice in notices)


@pytest.mark.skipif(sys.platform != "linux" or os.process_cpu_count() < 2, reason="needs Linux and two cores")
def test_the_threads_of_a_web_process_share_one_core_and_are_set_free_now_and_then(deployment):
    web = psutil.Process(deployment.webs[0].popen.pid)

    def cores():
        named = {thread.id: psutil.Process(thread.id).name() for thread in web.threads()}
        moving = [id for id, name in named.items() if name.startswith("moves")]
        return {core for id in (web.pid, *moving) for core in os.sched_getaffinity(id)}

    eventually(lambda: len(cores()) == 1)
    eventually(lambda: len(cores()) > 1)
