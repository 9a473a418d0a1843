import pytest
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from accounts import names
from accounts.models import Player
from tests.accounts.support import PASSWORD, logged_in, registered
from tests.support.playing import seat_everyone

SPELLINGS = ["RENÉE", "  renée\n", "Rene\u0301e", "Ｒｅｎéｅ", "\ufeffRenée\u00a0"]


def test_registering_gives_a_session(anonymous):
    response = anonymous.post("auth/register/", {"username": " Ada ", "password": PASSWORD, "email": None})
    assert (response.status_code, response["Cache-Control"]) == (201, "no-store")
    player = response.json()["player"]
    assert (player["name"], player["username"], player["is_guest"]) == ("Ada", "ada", False)
    assert anonymous.use(response.json()).ok("get", "me/") == player


def test_a_guest_who_registers_keeps_their_id_games_and_token(owner):
    game, guest_id, token = seat_everyone(owner), owner.id, owner.token
    registered("ada", owner)
    assert logged_in("ada").id == guest_id
    assert logged_in("ada").ok("get", f"games/{game['id']}/")["seats"][0]["player"]["name"] == "ada"
    owner.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    assert owner.ok("get", "me/")["is_guest"] is False


def test_a_name_that_the_guest_chose_survives_registering(owner):
    owner.ok("patch", "me/", {"name": "Countess"})
    assert registered("ada", owner).player.name == "Countess"


def test_a_registered_player_cannot_register_again(db):
    ada = registered("ada")
    body = {"username": "eve", "password": "another password"}
    assert ada.refused("post", "auth/register/", body) == (409, "already_registered")
    assert logged_in("ada").id == ada.id


def test_a_stale_token_is_refused_rather_than_registering_without_the_guests_games(anonymous):
    anonymous.credentials(HTTP_AUTHORIZATION="Bearer stale")
    body = {"username": "ada", "password": PASSWORD}
    assert anonymous.refused("post", "auth/register/", body) == (401, "invalid_token")


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_of_a_username_is_the_same_account(owner, spelling):
    renee = registered("Renée")
    body = {"username": spelling, "password": PASSWORD}
    assert owner.refused("post", "auth/register/", body) == (409, "username_taken")
    assert owner.player.is_guest
    assert logged_in(spelling).id == renee.id


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"username": "Straße"}, {"username": " STRASSE"}),
        ({"email": "a@é.org", "email_verified": True}, {"email": "A@E\u0301.org ", "email_verified": True}),
    ],
)
def test_the_database_refuses_a_second_spelling(db, first, second):
    Player.objects.create(**first)
    with pytest.raises(IntegrityError):
        Player.objects.bulk_create([Player(**second)])


@given(st.text())
def test_folding_twice_changes_nothing(text):
    assert names.fold(names.fold(text)) == names.fold(text)


@pytest.mark.parametrize("username", ["李雷", "अनिल", "a.b-c_9", "Ωμέγας"])
def test_a_username_may_be_in_any_script(db, username):
    assert registered(username).player.name == username


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("username", each) for each in ("a", "a b", "a@b.org", "-ab", "a\u200bb", "ß" * 16, "a\0b", 12345)],
        *[("username", each) for each in ("ada\u3164", "ada\ufe0f", "", "\u200b")],
        *[
            ("password", each)
            for each in ("short", "password", "ｐａｓｓｗｏｒｄ", "8675309123", "lovelace1")
        ],
        ("password", "x" * 257),
        *[("email", each) for each in ("ada", "a@b.org\nBcc: c@d.org", "a@b.org, c@d.org")],
        ("is_staff", True),
    ],
)
def test_a_bad_field_is_named_and_nothing_is_stored(anonymous, field, value):
    response = anonymous.post("auth/register/", {"username": "lovelace", "password": PASSWORD, field: value})
    assert response.status_code == 400
    assert {error["field"] for error in response.json()["errors"]} == {field}
    assert not Player.objects.exists()


def test_a_password_matches_in_any_unicode_form_but_keeps_its_case_and_spaces(anonymous):
    ada = registered("ada", password=" cafe\u0301 au lait")
    assert logged_in("ada", " café au lait").id == ada.id
    for wrong in ("café au lait", " Café au lait"):
        assert anonymous.refused("post", "auth/login/", {"username": "ada", "password": wrong})[0] == 401
