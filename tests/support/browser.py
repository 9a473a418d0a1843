"""Fixtures that drive the Chromium on PATH. Import all three into the `conftest.py` beside the tests."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import need

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")  # the first is quicker
UNWANTED = [
    # Each context would start renderers for an address bar that nobody sees, and a spare one.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
    "InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
    # Our list replaces Playwright's, so it repeats what stops background traffic and lost input.
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
]
# Playwright itself turns off the first run, sync, updates and the rest of the background traffic.
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(UNWANTED)}"]

PATIENCE = 120_000
"""Milliseconds. It only turns a hang into a failure."""
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def chromium():
    """Playwright holds an event loop open, in which Django refuses to query.

    So the browser lasts for one module, whose tests reach the product only through a real server.
    """
    need(CHROMIUM, "`chromium` on PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as app,
    ):
        yield app


@pytest.fixture
def new_page(chromium):
    """Opens pages that share no cookies or storage, taking the options of `Browser.new_context`.

    An uncaught script error on any of them fails the test.
    """
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(chromium.new_context(**options))
        contexts[-1].on("weberror", lambda raised: errors.append(raised.error))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
