import itertools

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, shown
from tests.support.servers import eventually


def test_a_newcomer_holds_cards_after_one_click(me):
    me.open()
    me.press("Play now")
    me.sees("Your bid")
    assert sorted(me.cards()) == sorted(me.game()["you"]["hand"])
    expect(me.hand).to_have_count(13)


def test_a_whole_game_ends_with_the_servers_score_and_a_fair_deal(me):
    me.sit()
    me.play_on()
    game, (record,) = me.finish(), me.api(f"games/{me.game()['id']}/rounds/")

    expect(me.outcome).to_have_text(["You and North won", "West and East won"][game["winner"]])
    expect(me.page.locator(".scoreboard b")).to_have_text([shown(side["score"]) for side in game["sides"]])
    tricks = me.page.locator(".sheet").get_by_role("row", name="Tricks").get_by_role("cell")
    expect(tricks).to_have_text(
        ["{0} + {2}".format(*record["tricks_won"]), "{1} + {3}".format(*record["tricks_won"])]
    )

    me.press("Check the deals")
    me.sees("Yes. The secret matches")
    me.sees("This browser kept the commitment")


def test_the_deal_check_fails_on_another_commitment_or_another_hand(me):
    game = me.sit()
    me.resign()
    me.outcome.wait_for()

    def swap_a_card(route):
        real, first = route.fetch(), game["you"]["hand"][0]
        route.fulfill(response=real, body=real.text().replace(f'"hand":["{first}"', '"hand":["AS"'))

    me.page.route("**/games/*/stream/", swap_a_card)
    me.page.reload()
    me.press("Check the deals")
    me.sees("No. The secret does not give the cards that you saw.")
    me.page.unroute_all(behavior="wait")

    me.page.evaluate("id => localStorage['spades.commitments'] = JSON.stringify({[id]: 'beef'})", game["id"])
    me.page.reload()
    me.press("Check the deals")
    me.sees("No. The secret does not match the commitment.")

    me.page.evaluate("delete Crypto.prototype.subtle")
    me.press("Close")
    me.press("Check the deals")
    me.sees("only to pages on HTTPS or localhost")


def test_only_legal_cards_stand_out_and_another_gets_the_servers_reason(me):
    me.sit()
    me.press("3")
    me.playable.first.wait_for()
    assert sorted(me.cards("[data-legal]")) == sorted(me.game()["you"]["legal_cards"])

    me.settle()
    me.page.locator(".hand button:not([data-legal])").first.click(force=True)
    me.sees("You must follow")
    expect(me.hand).to_have_count(13)


def test_a_turn_can_be_played_by_keyboard_and_is_narrated(me):
    me.sit()
    expect(me.page.get_by_role("group", name="Your bid")).to_be_focused()
    me.settle()
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        me.page.keyboard.press(key)
    expect(me.playable.first).to_be_focused()
    me.page.keyboard.press("ArrowRight")
    second = me.playable.nth(1)
    expect(second).to_be_focused()
    name = second.get_by_role("img").get_attribute("aria-label")
    me.settle()
    me.page.keyboard.press("Enter")

    expect(me.page.get_by_role("log")).to_contain_text(f"You played the {name}.")
    assert me.game()["round"]["bids"][0] == 2


def test_plays_come_one_at_a_time_and_a_finished_trick_stays(me):
    me.take_the_clock()
    me.sit()
    me.press("3")
    me.playable.first.wait_for()
    me.set_pace("normal")
    me.page.clock.pause_at(me.page.evaluate("Date.now()") / 1000 + 20)
    trick = me.page.get_by_role("list", name="Trick").get_by_role("listitem")
    before = trick.count()
    me.playable.first.click()
    expect(trick).to_have_count(before + 1)

    counts = []

    def gathered():
        me.page.clock.run_for(100)
        counts.append(trick.count())
        return counts[-1] <= 1

    eventually(gathered)
    tenths = {count: len(list(run)) for count, run in itertools.groupby(counts)}
    assert all(tenths[count] >= 5 for count in range(before + 1, 4))
    assert tenths[4] >= 13


def test_a_rounds_score_waits_for_a_player_who_has_no_clock(me):
    me.take_the_clock()
    me.sit(rules={"round_limit": 2})
    me.set_pace("fast")
    me.play_on()
    eventually(lambda: me.page.clock.run_for(3000) or me.button("Next round").is_visible())
    me.page.clock.run_for(20_000)
    expect(me.page.get_by_role("group", name="Round over")).to_contain_text("Contract")

    me.press("Next round")
    expect(me.page.locator(".tools")).to_contain_text("Round 2")


def test_a_blind_nil_is_bid_unseen_and_passes_two_cards(me):
    me.sit(preset="blind-nil", rules={"blind_nil_margin": 0})
    me.sees("Bid nil before you look?")
    expect(me.page.get_by_role("img", name="Your hand, face down")).to_be_visible()
    me.press("Bid blind nil")
    me.sees("Pick two cards")
    expect(me.button("Pass them")).to_be_disabled()
    given = me.cards()[:2]  # a bad pass, so that the review has a mistake to show however the bots play
    for place in (-1, 0, 1):
        me.hand.nth(place).click()
    me.press("Pass them")

    me.playable.first.wait_for()
    you = me.game()["you"]
    assert sorted(you["passed"]) == sorted(given)
    assert sorted(me.cards()) == sorted(you["hand"])
    expect(me.page.get_by_role("group", name="You", exact=True)).to_contain_text("blind nil")
    expect(me.page.locator(".passed")).to_contain_text("Your partner passed you")
    expect(me.page.locator(".passed .card")).to_have_count(2)
    assert sorted(me.cards("[data-received]")) == sorted(you["received"])
    me.play_on()
    me.press("Check the deals")
    me.sees("Yes. The secret matches")
    me.press("Close")
    me.follow("Review")
    me.sees("Round 1, passing")
    me.sees("You bid blind nil")


def test_a_barred_bid_is_explained_and_the_house_rules_are_in_view(me):
    me.sit("easy", "easy", "easy", mode="cutthroat", rules={"minimum_bid": 4})
    me.sees("Your bid")
    (barred,) = me.game()["you"]["barred_bids"]
    assert barred["bids"] == [1, 2, 3]
    me.sees(barred["reason"])
    expect(me.button("Minimum bid 4, 1 round")).to_be_visible()


def test_a_nil_bidders_tricks_are_not_counted_toward_the_partners_bid(me):
    me.sit()
    me.press("Nil")

    def broken():
        me.playable.first.wait_for()
        now = me.game()["round"]
        if now["tricks_won"][0]:
            return now
        left = me.hand.count() - 1
        me.playable.last.click()
        expect(me.hand).to_have_count(left)
        return None

    now = eventually(broken)
    assert now["contracts"][0]["tricks"] == now["tricks_won"][2]
    progress = "won {tricks} of {bid}".format(**now["contracts"][0])
    expect(me.page.locator(".scoreboard li").first).to_contain_text(progress)

    me.resign()
    me.follow("Replay")
    me.page.get_by_role("slider").press("End")
    me.press("Back")
    expect(me.page.locator(".scoreboard li").first).to_contain_text(progress)


def test_three_play_with_jokers_on_a_small_phone_and_nothing_is_off_the_screen(visit):
    me = visit(**PHONE)
    me.sit("easy", "easy", preset="three-player", rules={"deck": "jokers_two_deuces"}, seed="jokers 11")
    me.sees("Your bid")
    expect(me.hand).to_have_count(17)
    expect(me.hand.last).to_have_accessible_name("big joker")
    expect(me.button("2 of diamonds, a trump")).to_be_visible()
    for control in (me.hand.first, me.hand.last, me.button("17")):
        expect(control).to_be_in_viewport(ratio=1)

    me.button("4").tap()
    me.play_on()
    me.press("Check the deals")
    me.sees("Yes. The secret matches")
    assert me.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_nothing_is_animated_for_someone_who_asks_for_reduced_motion(me):
    me.sit()
    expect(me.hand.first).to_have_css("animation-name", "none")
    me.page.emulate_media(reduced_motion="no-preference")
    expect(me.hand.first).to_have_css("animation-name", "appear")


def test_the_clock_is_right_on_a_device_whose_own_is_wrong(me):
    me.take_the_clock(time="2001-01-01")
    me.sit(turn_seconds=3 * 3600)
    me.sees("Your bid")
    expect(me.page.get_by_role("timer")).to_have_text("3 h")


def test_a_hint_marks_the_coachs_first_choice_and_says_why(me):
    game = me.sit()
    me.press("3")
    me.playable.first.wait_for()
    me.press("Hint")
    me.hint.wait_for()
    best = me.api(f"games/{game['id']}/hint/")["options"][0]
    assert me.cards("[data-hinted]") == [best["card"]]
    expect(me.hint).to_contain_text(best["reasons"][0]["text"])
    me.playable.first.click()
    expect(me.page.locator(".hint")).to_be_empty()


def test_a_bid_hint_opens_to_every_reason_and_the_likely_tricks(me):
    game = me.sit()
    me.sees("Your bid")
    me.press("Hint")
    me.hint.click()
    best = me.api(f"games/{game['id']}/hint/")["options"][0]
    expect(me.page.locator("dialog .stack > .reasons li")).to_have_text(
        [each["text"] for each in best["reasons"]]
    )
    expect(me.page.locator("[data-likeliest] b").first).to_have_text(
        str(best["tricks"].index(max(best["tricks"])))
    )
