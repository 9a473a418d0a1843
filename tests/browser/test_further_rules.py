import pytest
from playwright.sync_api import expect

from games.engine import Rules, dealing
from tests.browser.test_fitting import fits

NO_SPADES = "248"
"""A seed that makes seat 0 the dealer, and so the last to bid, and gives it no spade."""


def test_a_redeal_is_called_seen_checked_and_replayed(me, visit):
    you = visit()
    game = me.invite(you, seed=NO_SPADES, rules={"redeal": "no_spades"})
    you.press("3")
    me.sees("Bid, or call for a new deal")
    fits(me)
    before = me.cards()
    me.press("New deal")

    you.sees("called for a new deal.")
    me.sees("dealt again")
    expect(me.page.get_by_role("group", name="You", exact=True)).to_contain_text("Bid –")
    assert sorted(before) != sorted(me.cards()) == sorted(me.game()["you"]["hand"])
    for each in (me, you):
        each.api(f"games/{game['id']}/resign/", {})
    me.press("Check the deals")
    me.sees("Yes. The secret matches")
    me.sees("Round 1, deal 2, matches")
    me.press("Close")

    me.follow("Replay")
    me.page.get_by_role("slider").fill("4")
    me.sees("You called for a new deal.")
    expect(me.page.locator(".holding").first.locator("[data-suit=S]")).to_have_count(0)
    me.press("Try it again")
    expect(me.button("New deal")).to_be_visible()


@pytest.mark.parametrize(
    ("size", "words", "button"), [(1, "one card", "Pass it"), (4, "four cards", "Pass them")]
)
def test_a_plain_nil_passes_as_many_cards_as_the_rules_say(me, visit, size, words, button):
    you = visit()
    me.invite(you, seed=NO_SPADES, rules={"nil_pass": size})
    you.press("5")
    me.press("Nil")
    me.sees(f"Pick {words} for your partner")
    for place in range(size):
        expect(me.button(button)).to_be_disabled()
        me.hand.nth(place).click()
    given = me.cards("[aria-pressed=true]")
    me.press(button)

    you.sees(f"Pick {words} for your partner")
    assert (you.cards("[data-received]"), you.hand.count()) == (given, 13 + size)
    fits(you)


def test_a_blind_bid_is_the_whole_sides_and_a_set_can_lose_the_game(me, visit):
    you = visit()
    me.invite(you, seed=None, preset="blind-six", rules={"blind_nil_margin": 0, "sets_to_lose": 1})
    first, second = (me, you) if me.game()["round"]["dealer"] in (2, 3) else (you, me)
    first.press("Look at my hand")
    first.sees("You see your hand once your partner has chosen too.")
    second.sees("Or bid blind for your whole side")
    fits(second)
    second.press("Blind 13")

    expect(first.hand).to_have_count(13)
    expect(first.page.locator(".prompt")).to_contain_text("bid blind 13 for both partners.")
    expect(first.page.get_by_role("group", name="You", exact=True)).to_contain_text("Blind 13")
    for each in (me, you):
        each.play_on()
    me.sees("went set, which loses the game.")
    sheet = me.page.locator(".sheet")
    expect(sheet.get_by_role("row", name="Bid").get_by_role("cell").first).to_have_text("blind 13")
    expect(sheet.get_by_role("row", name="Sets running").get_by_role("cell").first).to_have_text("1 of 1")
    expect(me.page.locator(".scoreboard li").first).to_contain_text("1/1 sets")
    me.follow("Stats")
    expect(me.page.locator(".figures div", has_text="Blind bids made")).to_contain_text("0 of 1")


def test_zero_is_a_bid_and_not_nil_where_the_rules_say_so(me):
    me.sit(rules={"nil_points": None, "zero_bid": True})
    me.press("0")
    expect(me.page.get_by_role("log")).to_contain_text("You bid 0.")
    expect(me.page.get_by_role("group", name="You", exact=True)).to_contain_text("Bid 0")


def test_the_first_tricks_rule_is_explained_on_that_trick_only(me):
    me.sit(rules={"first_trick": "lowest_clubs"})
    me.press("3")
    me.sees("You must play your lowest club")
    me.playable.click()
    expect(me.hand).to_have_count(12)
    me.playable.first.wait_for()
    expect(me.page.locator(".prompt small")).to_have_count(0)


def test_a_forced_card_is_played_for_a_player_who_asks(me):
    me.sit(rules={"first_trick": "lowest_clubs"})
    me.press("Menu")
    with me.page.expect_response(lambda answer: answer.request.method == "PATCH"):
        me.page.get_by_label("Play my card for me").check()
    me.press("Close")
    me.press("3")
    expect(me.page.get_by_role("log")).to_contain_text("of clubs, the only legal card.")

    me.open("/account")
    expect(me.page.get_by_label("Play my card for me")).to_be_checked()


def test_a_round_without_bids_says_so_and_the_setting_plays_a_card_that_is_already_forced(me):
    seed = next(seed for seed in map(str, range(99)) if "2C" in dealing.deal(Rules.of(), seed, 1)[0])
    me.sit(seed=seed, rules={"first_trick": "lowest_clubs", "first_round_bids_itself": True})
    me.sees("Nobody bids in this round: each trick scores 10.")
    me.press("Menu")
    me.page.get_by_label("Play my card for me").check()
    expect(me.page.get_by_role("log")).to_contain_text("You played the 2 of clubs")


def test_rules_that_clash_are_explained_and_the_lobby_names_those_that_stand(me):
    me.open("/new")
    me.page.get_by_text("House rules").click()
    me.page.get_by_label("Points for each bag").select_option("-10")
    me.page.get_by_label("First trick").select_option("The lowest club leads")
    me.page.get_by_label("Preset").select_option("two-player")
    me.page.get_by_label("North").select_option("open")
    me.page.get_by_label("List it in the lobby").check()
    me.press("Open the table")
    me.sees("With two players the lowest club cannot lead")

    me.page.get_by_label("First trick").select_option("No spades on the first trick")
    me.press("Open the table")
    game = me.game()
    me.follow("Lobby")
    entry = me.page.locator(f"a[href$='{game['id']}']")
    expect(entry).to_contain_text("Two players to 500")
    expect(entry).to_contain_text("No spades on the first trick, a bag scores −10")
    me.api(f"games/{game['id']}/cancel/", {})
