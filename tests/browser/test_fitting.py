"""Small screens, and the widest name that there can be."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

WIDE = "W" * 30
SCREENS = [(375, 553), (667, 331), (568, 320), (1280, 640)]

# The controls and cards of the board that cannot be seen whole without scrolling.
OFF_SCREEN = """() => [...document.querySelectorAll('.board :is(button, a, .card)')].filter(each => {
    const {top, left, bottom, right} = each.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
}).map(each => each.ariaLabel ?? each.textContent)"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll('.scroller, dialog')]
    .filter(each => each.scrollWidth > each.clientWidth).map(each => each.outerHTML.slice(0, 80))"""


def fits(me):
    for width, height in SCREENS:
        me.page.set_viewport_size({"width": width, "height": height})
        assert me.page.evaluate(OFF_SCREEN) + me.page.evaluate(TOO_WIDE) == [], (width, height)


@pytest.mark.parametrize(
    ("preset", "seats"), [("joker-joker-deuce", ["easy", "open", "easy"]), ("three-player", ["open", "easy"])]
)
def test_a_game_fits_the_screen_from_its_bid_to_its_result(visit, preset, seats):
    me, you = visit(**PHONE), visit()
    me.arrive_as(name=WIDE)
    you.arrive_as(name=WIDE)
    me.invite(you, *seats, preset=preset, hints=True, seed="table")
    you.play_on()
    for ready in (me.button("5"), me.playable.first):
        ready.wait_for()
        me.press("Hint")
        me.hint.wait_for()
        fits(me)
        ready.click()
    me.play_on()
    me.finish()
    fits(me)
    me.follow("Replay")
    me.page.get_by_role("slider").press("End")
    fits(me)


def test_the_waiting_rooms_buttons_are_in_view_on_every_screen(me):
    me.arrive_as(name=WIDE)
    me.sit("open", "open", "open", preset="joker-joker-deuce")
    for width, height in SCREENS:
        me.page.set_viewport_size({"width": width, "height": height})
        for name in ("Fill with bots and start", "Leave", "Cancel the table"):
            expect(me.button(name)).to_be_in_viewport(ratio=1)
        expect(me.page.get_by_label("Invite friends")).to_be_in_viewport(ratio=1)
    fits(me)


def test_a_wide_name_pushes_no_column_out(visit):
    me, you = visit(**PHONE), visit()
    me.register(name=WIDE)
    you.arrive_as(name=WIDE)
    shared = me.invite(you, seed=None)
    rated = me.api("games/", {"rated": True})
    for each, game in ((me, shared), (you, shared), (me, rated)):
        each.api(f"games/{game['id']}/resign/", {})

    for route in ("/games", "/stats", "/leaderboard"):
        me.open(route)
        expect(me.page.get_by_text(WIDE).first).to_be_visible()
        fits(me)


def test_four_scores_the_rules_and_undo_leave_room_for_the_cards(me):
    me.sit(mode="cutthroat", rules={"first_trick": "lowest_clubs"})
    me.press("3")
    me.sees("You must play your lowest club")
    me.button("Undo").wait_for()
    fits(me)
