"""The table's main flows in Firefox, online and offline. firefox.js has the steps."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.visitor import AUTOPILOT, FLAT
from tests.support.installations import QUICK_PASSWORDS, fresh_installation
from tests.support.offline import needs_the_runtime

HERE = Path(__file__).parent
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@needs_the_runtime
@pytest.mark.needs(FIREFOX and (HERE / "node_modules").exists(), "Firefox, and `npm ci` in tests/browser")
def test_a_game_is_played_online_then_with_the_server_stopped_and_joins_the_history(tmp_path):
    """Firefox is closed and opened again between the flows."""
    (profile := tmp_path / "profile").mkdir()

    def run(flow):
        command = ["node", HERE / "firefox.js", flow, FIREFOX, profile, server.url, FLAT, AUTOPILOT]
        done = subprocess.run(command, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr

    with fresh_installation(tmp_path, **QUICK_PASSWORDS) as installation:
        server = installation.serve()
        run("online")
        server.stop()
        run("offline")
        server.start()
        run("back")
