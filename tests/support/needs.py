"""What a test cannot run without. Mark it `needs(present, what)`, or call one of these from it."""

import os
import shutil

import pytest


def need(present, what):
    """Skip without it. CI installs everything, so there it is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")


def need_tool(name):
    need(shutil.which(name), f"`{name}` on PATH")
