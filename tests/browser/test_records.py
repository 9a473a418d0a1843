import json
import re

from playwright.sync_api import expect

from tests.browser.visitor import PASSWORD, new_username, shown
from tests.support.servers import eventually


def test_a_finished_game_is_reviewed_replayed_and_shared(me, visit):
    game = me.sit()
    me.sees("Your bid")
    me.press("13")
    me.play_on()
    score = [side["score"] for side in me.finish()["sides"]]
    me.follow("Review")
    me.sees("You chose bid 13")

    me.page.get_by_role("link", name="See it in the replay").first.click()
    cards = me.page.locator(".holding .card")
    expect(cards).to_have_count(52)
    for _ in range(5):
        me.page.keyboard.press("ArrowRight")
    expect(cards).to_have_count(51)
    me.page.get_by_role("slider").press("End")
    expect(cards).to_have_count(0)
    expect(me.page.locator(".scoreboard b")).to_have_text([shown(each) for each in score])

    with me.page.expect_download() as saved:
        me.press("Export")
    assert json.loads(saved.value.path().read_text()) == me.api(f"games/{game['id']}/export/")

    me.press("Share")
    stranger = visit()
    stranger.page.goto(me.page.get_by_label("Link to the replay").input_value())
    expect(stranger.page.locator(".holding .card")).to_have_count(52)
    me.press("Revoke the link")
    me.sees("no longer works")
    stranger.page.reload()
    stranger.sees("There is nothing here")

    me.follow("Games")
    expect(me.page.get_by_role("link", name="Lost")).to_have_attribute("href", f"#/games/{game['id']}")


def test_a_guest_who_registers_keeps_their_game_on_another_device(me, visit):
    username = new_username()
    me.sit()
    me.follow("Log in")
    me.submit("Register", username=username, password=PASSWORD)
    me.sees("You are logged in")

    phone = visit()
    phone.open("/account")
    phone.submit("Log in", username=username, password="not it")
    expect(phone.page.get_by_role("form", name="Log in").get_by_role("alert")).to_contain_text("password")
    phone.submit("Log in", username=f" {username.upper()} ", password=PASSWORD)
    phone.page.get_by_role("link", name="Partnership to 500").click()
    expect(phone.hand).to_have_count(13)

    phone.follow("Account")
    phone.submit("Change name", name="Renamed")
    phone.sees("Your name is saved")
    assert me.api("me/")["name"] == "Renamed"
    phone.press("Log out")
    expect(phone.page.get_by_role("link", name="Log in")).to_be_visible()


def test_the_links_in_emails_verify_an_address_and_reset_a_password(me, visit, server):
    username = new_username()
    email = f"{username}@example.com"

    def emailed(kind):
        mail = re.compile(rf"To: {email}\n.*?#(/{kind}/[\w-]+)", re.DOTALL)
        return eventually(lambda: mail.search(server.log.read_text()))[1]

    me.arrive_as("auth/register/", username=username, password=PASSWORD, email=email)
    me.open(emailed("verify"))
    me.sees("Your email address is verified")

    later = visit()
    later.open("/forgot")
    later.submit("Ask for a link", email=email)
    later.open(emailed("reset"))
    later.submit("Reset", password="another good one")
    later.sees(f"You are logged in as {username}")


def test_a_rated_game_reaches_the_chart_and_the_leaderboard(me):
    username = new_username()
    me.arrive_as("auth/register/", username=username, password=PASSWORD)
    me.open("/new")
    me.page.get_by_label("Rated").check()
    me.press("Open the table")
    me.resign()
    me.finish()
    (standing,) = me.api("me/ratings/")

    me.follow("Stats")
    expect(me.page.get_by_role("img", name=f"to {standing['rating']} over 1 game")).to_be_visible()
    me.sees("1 lost")
    me.follow("Leaders")
    me.sees(f"You are rank {standing['rank']}, rated {standing['rating']}")
