"""Running other languages' tools."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.needs import need_tool

ENV = os.environ | {
    # The generators are in the virtual environment, and so is the `ruff` that one of them formats with.
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "REDOCLY_TELEMETRY": "off",
    "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
}


def run(folder, *command, stdin="", seconds=120, **env):
    return subprocess.run(
        command, cwd=folder, env=ENV | env, input=stdin, capture_output=True, text=True, timeout=seconds
    )


def succeed(folder, *command, **options):
    """All that the command said."""
    done = run(folder, *command, seconds=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def cleanly(folder, *command, **options):
    said = succeed(folder, *command, **options)
    assert not re.search(r"warning|\bwarn\b|⚠", said, re.IGNORECASE), said


def npm_ci(folder):
    need_tool("npm")
    succeed(folder, "npm", "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
