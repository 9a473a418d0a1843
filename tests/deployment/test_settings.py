import secrets
import stat
import subprocess

import pytest

from tests.support.servers import MANAGE, Installation

PRODUCTION = {"DATABASE_URL": "postgres://127.0.0.1/spades", "REDIS_URL": "redis://127.0.0.1/0"}


def test_set_up_for_https_the_deployment_check_is_clean(tmp_path):
    https = {"SECRET_KEY": secrets.token_urlsafe(50), "SPADES_PUBLIC_URL": "https://spades.example.com/"}
    assert "no issues" in Installation(tmp_path, **PRODUCTION, **https).manage("check", "--deploy")


@pytest.mark.parametrize(
    ("env", "named"),
    [
        (PRODUCTION, "Set SECRET_KEY"),
        ({"SPADES_RATE_LIMITS": "of"}, "SPADES_RATE_LIMITS must be on or off"),
        ({"SPADES_PUBLIC_URL": "spades.example.com"}, "SPADES_PUBLIC_URL must look like"),
    ],
)
def test_a_bad_setting_stops_the_service_and_is_named(tmp_path, env, named):
    done = subprocess.run(
        [*MANAGE, "serve"], env=Installation(tmp_path, **env).env, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, named in done.stderr) == (1, True), done.stderr


def test_an_embedded_installation_makes_and_keeps_a_private_key(tmp_path):
    show = ("shell", "-v0", "-c", "from django.conf import settings as s; print(s.SECRET_KEY, s.DEBUG)")
    installation = Installation(tmp_path)
    key, debug = installation.manage(*show).split()
    assert (installation.manage(*show).split()[0], debug) == (key, "False")
    assert len(key) >= 50
    assert stat.S_IMODE((tmp_path / "data/secret_key").stat().st_mode) == 0o600


def test_the_models_have_their_migrations(tmp_path):
    assert "No changes" in Installation(tmp_path).manage("makemigrations", "--check", "--dry-run")
