"""docker-compose.yml, with no Docker engine: what Compose reads, and its commands as plain processes."""

import re
import secrets
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.conf import settings

from spades_api.celery import app
from spades_api.server import slots
from tests.deployment import compose, proxies
from tests.deployment.compose import in_the_image
from tests.deployment.manual import DOCUMENTED_SETTINGS, section
from tests.support.playing import url
from tests.support.remote import Remote
from tests.support.servers import ROOT, eventually, free_port

pytestmark = compose.needs_compose

SECRETS = {"SECRET_KEY": secrets.token_urlsafe(50), "POSTGRES_PASSWORD": "a/b#c"}
WORKERS = ("worker", "expert", "slow")
OURS = ("migrate", "web", *WORKERS)


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    return compose.services(tmp_path_factory.mktemp("compose"), **SECRETS)


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_has_a_default(tmp_path, secret):
    with pytest.raises(AssertionError, match=f"set {secret}"):
        compose.services(tmp_path, **SECRETS | {secret: ""})


def test_one_service_builds_the_image_and_the_others_wait_for_it(services):
    assert [name for name in services if "build" in services[name]] == ["migrate"]
    assert {(services[name]["image"], services[name]["pull_policy"]) for name in OURS} == {
        ("spades-api", "never")
    }
    assert all("migrate" in services[name]["depends_on"] for name in OURS[1:])


def test_only_the_balancer_holds_a_port_and_whatever_stays_up_has_a_health_check(services):
    assert [name for name in services if "ports" in services[name]] == ["balancer"]
    assert "127.0.0.1" in str(services["balancer"]["ports"])
    assert [name for name in services if "healthcheck" not in services[name]] == ["migrate"]


def test_every_setting_is_documented_and_reaches_every_process(tmp_path):
    read = re.findall(
        r'(?:environment|oidc_settings)\.\w+\(\s*"([A-Z_]+)"', (ROOT / "spades_api/settings.py").read_text()
    )
    assert set(read) == set(DOCUMENTED_SETTINGS)

    fixed = {"DATABASE_URL", "REDIS_URL", "SPADES_DATA_DIR", "SPADES_BALANCED"}
    chosen = {name: f"my {name}" for name in set(read) - fixed}
    services = compose.services(tmp_path, **SECRETS | chosen, WEB_PROCESSES=4)
    for name in OURS:
        assert chosen.items() <= services[name]["environment"].items()
    assert services["web"]["deploy"]["replicas"] == 4


def test_ten_web_processes_and_the_workers_fit_a_default_postgresql(services):
    needs = {"web": slots.for_web()}
    for name in WORKERS:
        options = dict(zip(*[iter(services[name]["command"][4:])] * 2, strict=True))
        concurrency = int(options.get("--concurrency", app.conf.worker_concurrency))
        needs[name] = slots.for_worker([options["--queues"]], concurrency)
    documented = re.findall(r"^\| `(\w+)` \| (\d+) \|", section("Database connections"), re.M)
    assert needs == {name: int(count) for name, count in documented}
    assert 10 * needs.pop("web") + sum(needs.values()) <= 100 - 3


@proxies.needs_proxies
@pytest.mark.skipif(
    not (settings.DATABASE_URL and settings.SERVERS_REDIS_URL), reason="needs DATABASE_URL and REDIS_URL"
)
def test_its_commands_play_a_game_across_two_web_processes_and_separate_workers(services, installation):
    servers = {"DATABASE_URL": installation.env["DATABASE_URL"], "REDIS_URL": settings.SERVERS_REDIS_URL}
    installation.env |= services["web"]["environment"] | servers | proxies.REVEALING
    del installation.env["PGPASSWORD"]

    def run(command):
        return subprocess.run(in_the_image(command), env=installation.env, cwd=ROOT, capture_output=True)

    assert run(services["migrate"]["command"]).returncode == 0
    hostname = f"@{secrets.token_hex(4)}"  # a container has a host name of its own
    for name in WORKERS:
        installation.spawn(*in_the_image(services[name]["command"]), "--hostname", name + hostname)
    port, addresses = free_port(), ["127.0.0.1", "127.0.0.2"]
    webs = [
        installation.spawn(
            *in_the_image(services["web"]["command"]),
            "--host",
            host,
            "--port",
            str(port),
            port=port,
            host=host,
        )
        for host in addresses
    ]
    processes = list(installation.processes)
    people = [Remote(webs[0])]
    with proxies.balancer(installation, addresses[1:], port) as second:
        people.append(Remote(second))
        game = people[0].ok(
            "post", "games/", {"seats": ["me", "open", "expert", "hard"], "rules": {"round_limit": 1}}
        )
        people[1].ok("post", "games/join/", {"code": game["invite_code"]})

        def play(person):
            with person.listen(url(game, "stream")) as stream:
                return list(person.play(game, stream))

        with ThreadPoolExecutor(2) as pool:
            logs = list(pool.map(play, people))

        assert logs == [person.ok("get", url(game, "events"))["events"] for person in people]
        assert logs[0][-1]["type"] == "game_ended"
        with people[0].listen("me/stream/") as stream:
            Remote(second, people[0].token).ok("post", "auth/logout/")
            assert list(stream) == [], "a token revoked on one process closes its stream on another"

    assert (
        run(
            [word.replace(":8000", f":{port}") for word in services["web"]["healthcheck"]["test"][1:]]
        ).returncode
        == 0
    )
    assert run([*services["slow"]["healthcheck"]["test"][1:], "slow" + hostname]).returncode == 0
    check_balancing(installation, webs, port)
    assert [process.stop(signal.SIGTERM) for process in processes] == [0] * 5
    assert "1 game matches" in installation.manage("verify_games")
    assert not [process.log for process in processes if "Traceback" in process.log.read_text()]


def check_balancing(installation, webs, port):
    """It finds a web process that is added, passes over one that has stopped, and believes no client."""
    addresses = ["127.0.0.1"]
    with (
        proxies.balancer(installation, addresses, port) as balancer,
        httpx.Client(
            transport=proxies.from_elsewhere(), headers={"X-Forwarded-For": "203.0.113.7"}, timeout=30
        ) as client,
    ):

        def answerer():
            answer = client.get(f"{balancer.url}/healthz")
            assert (answer.status_code, answer.headers["Seen-Address"]) == (200, proxies.CLIENT)
            return int(answer.headers["Seen-By"])

        assert answerer() == webs[0].popen.pid
        addresses.append("127.0.0.2")
        eventually(lambda: answerer() == webs[1].popen.pid)
        webs[0].stop(signal.SIGTERM)
        assert {answerer(), answerer()} == {webs[1].popen.pid}
