from playwright.sync_api import expect


def play_a_card(me):
    left = me.hand.count() - 1
    me.playable.first.click()
    expect(me.hand).to_have_count(left)
    me.playable.first.wait_for()


def begin(me):
    me.sit()
    me.press("3")
    me.playable.first.wait_for()
    play_a_card(me)


def test_a_reload_gives_back_the_same_table(me):
    begin(me)
    table = me.page.locator(".board").aria_snapshot()
    me.page.reload()
    me.playable.first.wait_for()
    assert me.page.locator(".board").aria_snapshot() == table


def test_a_move_made_offline_lands_when_the_connection_returns(me):
    begin(me)
    me.page.context.set_offline(True)
    me.sees("Reconnecting")
    me.playable.first.click()
    me.page.context.set_offline(False)

    expect(me.hand).to_have_count(11)
    expect(me.page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_move_whose_answer_is_lost_is_made_once(me):
    begin(me)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    me.page.route("**/plays/", lose_the_answer, times=1)
    with me.page.expect_response("**/plays/") as retried:
        play_a_card(me)
    assert retried.value.status == 200
    assert len(me.game()["you"]["hand"]) == 11


def test_play_goes_on_after_the_server_is_killed_and_restarted(visit, installation):
    server = installation.serve()
    me = visit(at=server)
    begin(me)
    server.stop()
    me.sees("Reconnecting")
    server.start()

    play_a_card(me)
    assert sorted(me.cards()) == sorted(me.game()["you"]["hand"])


def test_a_revoked_token_is_forgotten_and_the_player_can_start_again(me):
    me.sit()
    me.sees("Your bid")
    me.api("auth/logout/", {})
    me.sees("You have been logged out")
    me.follow("Back to the start")
    me.press("Play now")
    expect(me.hand).to_have_count(13)


def test_a_wrong_address_says_what_is_wrong(me):
    me.open("/games/../me")
    me.sees("There is no such page.")
    me.open("/games/00000000-0000-0000-0000-000000000000")
    me.sees("it is not yours to see")
