"""A process that could not do its job does not start, and says why in one line."""

import secrets
import socket
import sqlite3

import psycopg
import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.db import connection

from spades_api.server import slots
from tests.support.backends import INITDB, PGBOUNCER, REDIS_SERVER, PgBouncer, Redis
from tests.support.installations import own_postgres
from tests.support.servers import CELERY, MANAGE, Installation, eventually, scratch_database

WEB, SERVE, WORKER = (*MANAGE, "web", "--port", "0"), (*MANAGE, "serve", "--port", "0"), (*CELERY, "worker")

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="for SQLite")
web_and_worker = pytest.mark.parametrize("command", [WEB, WORKER], ids=["web", "worker"])


@pytest.fixture(scope="module")
def servers():
    if not (INITDB and REDIS_SERVER):
        pytest.skip("needs PostgreSQL's initdb and redis-server")
    with own_postgres() as postgres, Redis() as redis:
        postgres.execute("CREATE DATABASE migrated TEMPLATE postgres")
        url = postgres.url.removesuffix("postgres") + "migrated"
        yield postgres, {"DATABASE_URL": url, "REDIS_URL": redis.url, "SECRET_KEY": secrets.token_urlsafe(50)}


@pytest.fixture
def postgres(servers):
    return servers[0]


@pytest.fixture
def production(servers, tmp_path):
    with Installation(tmp_path, **servers[1]) as installation:
        yield installation


@pytest.fixture
def pooler(postgres):
    if not PGBOUNCER:
        pytest.skip("pgbouncer is not installed")
    return lambda **options: PgBouncer(postgres, "migrated", **options)


@web_and_worker
def test_separate_processes_need_redis(tmp_path, command):
    assert "Set REDIS_URL" in Installation(tmp_path).refusal(*command)


@on_sqlite
def test_separate_processes_need_postgresql(settings):
    settings.REDIS_URL = "redis://127.0.0.1/0"
    with pytest.raises(SystemExit, match="Set DATABASE_URL to a PostgreSQL"):
        call_command("web")


def test_https_needs_a_proxy_other_than_the_balancer(production):
    production.env |= {"SPADES_PUBLIC_URL": "https://spades.example.com", "SPADES_BALANCED": "on"}
    assert "Set SPADES_PROXIES" in production.refusal(*WEB)


def test_serve_and_the_deployment_check_give_the_same_reason(db, settings):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, []
    with pytest.raises(SystemExit, match="Set SPADES_PROXIES"):
        call_command("serve")
    with pytest.raises(SystemCheckError, match="Set SPADES_PROXIES"):
        call_command("check", deploy=True)


@on_sqlite
def test_sqlite_must_be_new_enough(monkeypatch, settings):
    settings.ALLOWED_HOSTS = []  # `serve` adds to it
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    with pytest.raises(SystemExit, match=r"3\.37 or newer"):
        call_command("serve")


def test_a_database_has_one_serve_until_that_dies(installation):
    first = installation.serve()
    assert "Another `spades serve`" in installation.refusal(*SERVE)
    first.stop()
    installation.serve()


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/spades.sqlite3").write_text("Not a database, whatever its name. " * 10)
    assert "Check SPADES_DATA_DIR" in Installation(tmp_path).refusal(*SERVE)


def test_a_worker_names_a_queue_that_does_not_exist(tmp_path):
    assert "There is no queue 'quik'" in Installation(tmp_path).refusal(*WORKER, "--queues", "slow,quik")


def test_any_command_says_why_it_cannot_use_the_database(production, tmp_path):
    assert "Run `spades migrate`" in Installation(tmp_path).refusal(*MANAGE, "verify_games")
    production.env["DATABASE_URL"] += "_misspelt"
    assert "Check DATABASE_URL" in production.refusal(*MANAGE, "migrate")


def test_sqlites_files_are_private_in_a_folder_that_is_not(tmp_path):
    (tmp_path / "data").mkdir(mode=0o755)
    with Installation(tmp_path) as installation:
        installation.serve()
        files = [tmp_path / f"data/spades.sqlite3{suffix}" for suffix in ("", "-wal", "-shm")]
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3


def test_two_processes_cannot_share_a_metrics_address(production):
    with socket.create_server(("127.0.0.1", 0)) as other:
        production.env["SPADES_METRICS_ADDRESS"] = str(other.getsockname()[1])
        assert "its own SPADES_METRICS_ADDRESS" in production.refusal(*WEB)


@web_and_worker
def test_the_database_must_be_migrated(production, postgres, command):
    with scratch_database(postgres.url) as empty:
        production.env["DATABASE_URL"] = empty
        assert "Run `spades migrate`" in production.refusal(*command)


def test_a_database_that_turns_a_process_away_is_quoted_without_the_password(production, postgres):
    production.env["DATABASE_URL"] = f"postgres://nobody:hunter2/#@127.0.0.1:{postgres.port}/migrated"
    reason = production.refusal(*WORKER)
    assert ('role "nobody" does not exist' in reason, "hunter2" in reason) == (True, False)


def test_a_process_takes_its_connections_at_the_start_and_one_too_many_is_refused(production, postgres):
    limit = slots.for_web() + slots.for_worker(["quick"], 4) + 2
    postgres.execute(f"CREATE ROLE rationed LOGIN IN ROLE spades CONNECTION LIMIT {limit}")
    production.env["DATABASE_URL"] = production.env["DATABASE_URL"].replace("spades@", "rationed@")
    production.spawn(*WORKER, "--queues", "quick")
    production.serve("web")
    with psycopg.connect(postgres.url, autocommit=True) as session:
        held = "SELECT count(*) FROM pg_stat_activity WHERE usename = 'rationed'"
        eventually(lambda: session.execute(held).fetchone() == (limit - 2,))
    assert "database connections" in production.refusal(*WORKER)


def test_a_pooler_serves_until_its_pool_is_full_and_then_nothing_hangs(production, pooler):
    with pooler(default_pool_size=slots.for_web() + 2) as pgbouncer:
        production.env["DATABASE_URL"] = pgbouncer.url
        production.serve("web")
        assert "got no answer" in production.refusal(*WEB)
