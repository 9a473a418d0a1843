"""axe-core's checks, on every page and on the states of a game, at a phone's size."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_competitions import soon
from tests.browser.test_page import FILES
from tests.browser.visitor import PHONE
from tests.support.installations import QUICK_PASSWORDS, fresh_installation
from tests.support.offline import needs_the_runtime

AXE = Path(__file__).with_name("node_modules") / "axe-core" / "axe.min.js"
NOT_YET = re.compile("^(Loading|Shuffling)…|^Getting ready")
FAULTS = """async () => (await axe.run({resultTypes: ['violations']})).violations.flatMap(
    ({id, nodes}) => nodes.map(({target, failureSummary}) => `${id} at ${target}: ${failureSummary}`))"""

pytestmark = [pytest.mark.needs(AXE.exists(), "`npm ci` in tests/browser"), needs_the_runtime]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its lists hold only what these tests put there."""
    with fresh_installation(tmp_path_factory.mktemp("accessibility"), **QUICK_PASSWORDS) as installation:
        yield installation.serve()


@pytest.fixture
def me(visit):
    return visit(**PHONE)


@pytest.fixture
def check(me):
    """Looks at the page as it stands. The test fails at its end, with all that was found."""
    faults = {}

    def look(name):
        expect(me.page.locator("main h1")).to_have_count(1)
        if not me.page.evaluate("'axe' in window"):
            me.page.evaluate(AXE.read_text())
        if found := me.page.evaluate(FAULTS):
            faults[name] = found

    yield look
    assert not faults, json.dumps(faults, indent=1)


def test_every_page_passes(me, visit, check):
    you = visit()
    for each in (you, me):
        each.register()
    club = me.api("clubs/", {"name": "Aces"})
    you.api("clubs/join/", {"code": club["code"]})
    cup = me.api("tournaments/", {"name": "Cup", "format": "swiss", "club": club["id"], "starts_at": soon()})
    you.api(f"tournaments/{cup['id']}/entry/", {})
    partner = you.api(f"tournaments/{cup['id']}/")["you"]["partner_code"]
    daily = me.api("daily/play/", {})["id"]
    me.api(f"games/{daily}/resign/", {})
    game = me.sit()["id"]
    me.press("8")
    me.play_on()
    me.finish()
    me.stop_playing()
    me.open(f"/games/{game}/review")
    me.sees("Your costliest mistakes")
    mistake = me.api(f"games/{game}/review/")["mistakes"][0]["sequence"]
    waiting = you.api("games/", {"seats": ["me", "open", "easy", "open"], "public": True})
    club_pages = ["", "/new-table", "/new-tournament", "/past", "/rules", "/standings", "/members", "/manage"]
    game_pages = ["", "/replay", f"/replay/{mistake}", "/review", f"/review/{mistake}"]
    addresses = [
        f"/join/{waiting['invite_code']}",
        f"/queue/called-off/{game}",
        f"/party/{you.api('me/party/', {})['code']}",
        f"/friend/{you.api('me/friend-link/', {})['code']}",
        f"/club/{club['code']}",
        *(f"/clubs/{club['id']}{page}" for page in club_pages),
        *(f"/tournaments/{cup['id']}{page}" for page in ("", "/tables", f"/partner/{partner}")),
        *(f"/games/{game}{page}" for page in game_pages),
        f"/shared/{me.api(f'games/{game}/share/', {})['token']}",
        f"/daily/{daily}",
        f"/players/{you.api('me/')['id']}",
        *(f"/{link}/no-such-code" for link in ("reset", "verify", "welcome")),
    ]
    routes = re.findall(r'^  "(/.*?)": ', (FILES / "main.js").read_text(), re.MULTILINE)
    addresses += [route for route in routes if "*" not in route]
    assert [r for r in routes if not any(re.fullmatch(r.replace("*", "[^/]+"), a) for a in addresses)] == []

    for address in addresses:
        me.open(address)
        expect(me.page.get_by_text(NOT_YET).filter(visible=True)).to_have_count(0)
        check(address)
    for address in ("/", "/account", "/stats", "/no-such-page"):
        me.page.evaluate("localStorage.removeItem('spades.session')")
        me.open(address)
        check(f"{address}, to a newcomer")


def test_every_state_of_a_game_passes(me, visit, check):
    me.sit("open", "easy", "easy", host_starts=True)
    me.sees("Invite friends")
    check("waiting")
    me.invite(visit())
    me.page.get_by_label("Say").first.wait_for()
    check("with chat")

    me.sit(rules={"round_limit": 2})
    me.sees("Your bid")
    check("bidding")
    me.press("Hint")
    me.hint.click()
    check("a hint")
    me.press("Close")
    me.press("3")
    me.playable.first.wait_for()
    check("playing")
    me.press("Menu")
    check("the menu")
    me.press("Pause")
    me.sees("paused the game")
    check("paused")

    me.sit("easy", preset="two-player")
    me.button("Keep").wait_for()
    check("drawing")
    me.open("/new")
    me.page.get_by_text("House rules").click()
    me.page.locator("[name=round_limit]").wait_for()
    check("house rules")
