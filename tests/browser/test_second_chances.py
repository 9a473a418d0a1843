from playwright.sync_api import expect

from tests.browser.test_fitting import fits
from tests.browser.test_stray_presses import lead_up_to_a_card, middle, stop_time, wait_for_the_next_turn


def agree_to_undo(me):
    me.press("Undo")
    me.sees("counts for no stats")
    me.page.get_by_role("dialog").get_by_role("button", name="Undo").click()


def test_an_undo_is_warned_of_once_reaches_every_screen_and_marks_the_game(me, visit):
    game = me.sit("easy", preset="two-player", seed=None, public=True, turn_seconds=None)
    me.sees("Keep the")
    expect(me.button("Undo")).to_have_count(0)
    watcher, tab = visit(), me.page.context.new_page()
    for page in (watcher.page, tab):
        page.goto(me.page.url)
        page.locator(".felt").wait_for()
    me.press("Keep")
    undo_in_tab = tab.get_by_role("button", name="Undo", exact=True)
    undo_in_tab.wait_for()
    expect(me.hand).to_have_count(1)
    me.sees("Keep the")
    hand, left = me.cards(), me.game()["round"]["stock"]
    me.press("Keep")
    expect(watcher.page.locator(".stock")).to_contain_text(f"{left - 4} left")

    agree_to_undo(me)
    for page in (me.page, tab, watcher.page):
        expect(page.locator(".terms")).to_contain_text("Undo used: counts for no stats")
        expect(page.locator(".stock")).to_contain_text(f"{left} left")
    assert me.cards() == hand
    fits(me)
    me.press("Undo")
    expect(me.hand).to_have_count(0)
    expect(undo_in_tab).to_have_count(0)

    me.api(f"games/{game['id']}/resign/", {})
    me.sees("Undo was used twice, so this game counts for no stats.")
    me.follow("Games")
    me.sees("undo used")


def test_a_second_tap_takes_no_second_move_back(me):
    me.sit("easy", preset="two-player")
    for held in (1, 2, 3):
        me.press("Keep")
        expect(me.hand).to_have_count(held)
    agree_to_undo(me)
    expect(me.hand).to_have_count(2)
    me.sees("Keep the")
    sent = stop_time(me)
    me.page.mouse.click(*middle(me.button("Undo")))
    expect(me.hand).to_have_count(1)
    me.page.mouse.click(*middle(me.button("Undo")))
    assert (me.game()["undos"], len(sent)) == (2, 1)


def test_an_undo_does_not_wait_for_plays_that_are_still_to_be_shown(me):
    me.take_the_clock()
    lead_up_to_a_card(me)
    trick = me.page.locator(".trick .card")
    before = trick.all_text_contents()
    me.set_pace("slow")
    me.page.clock.pause_at(me.page.evaluate("Date.now()") / 1000 + 20)
    me.playable.first.click()
    expect(me.hand).to_have_count(12)
    agree_to_undo(me)
    expect(me.hand).to_have_count(13)
    me.playable.first.wait_for()
    expect(trick).to_have_text(before)
    assert sorted(me.cards("[data-legal]")) == sorted(me.game()["you"]["legal_cards"])


def test_a_decision_in_the_replay_is_tried_again_and_there_is_a_way_back(me):
    lead_up_to_a_card(me)
    real, hand = me.game(), me.cards()
    me.playable.first.click()
    wait_for_the_next_turn(me)
    me.resign()
    me.follow("Replay")
    expect(me.button("Try it again")).to_be_disabled()
    me.page.get_by_role("slider").fill(str(5 + len(real["round"]["trick"])))
    me.sees("You played")
    me.press("Try it again")

    me.sees("Practice: counts for no stats.")
    me.playable.first.wait_for()
    assert (me.game()["practice_of"], me.cards()) == (real["id"], hand)
    me.resign()
    me.sees("This was practice")
    me.follow("Back to the real game")
    me.sees("You played")
    me.follow("Games")
    me.sees("· practice")
