import re

import pytest
from django.utils import timezone

from accounts import tasks
from accounts.models import Code
from tests.accounts.support import PASSWORD, logged_in, registered

EMAIL, NEW = "ada@example.org", "a newer secret"


@pytest.fixture(autouse=True)
def _deliver(transactional_db, monkeypatch):
    """No worker runs in this process, so the tasks run in place."""
    for task in (tasks.send_verification, tasks.send_reset):
        monkeypatch.setattr(task, "delay", task.run)


def code_in(message):
    return re.search(r"/#/(?:verify|reset)/(\S+)", message.body)[1]


def test_an_unverified_claim_does_not_block_the_owner(anonymous, mailoutbox):
    registered("eve", email=EMAIL)
    ada = registered("ada", email=" ADA@example.org")
    eves, adas = map(code_in, mailoutbox)
    anonymous.ok("post", "auth/verify-email/", {"code": adas.lower().replace("-", " ")})
    assert logged_in("Ada@Example.org").id == ada.id
    assert anonymous.refused("post", "auth/verify-email/", {"code": eves}) == (409, "email_taken")
    anonymous.ok("post", "auth/forgot-password/", {"email": EMAIL})
    assert re.findall(r'"(\w+)"', mailoutbox[-1].body) == ["ada"]


def test_a_reset_code_works_once_and_revokes_every_token(anonymous, mailoutbox):
    ada = registered("ada", email=EMAIL)
    for email in (EMAIL, "nobody@example.org"):
        assert anonymous.post("auth/forgot-password/", {"email": email}).status_code == 204
    verify, reset = ({"code": code_in(each), "password": NEW} for each in mailoutbox)
    assert anonymous.refused("post", "auth/reset-password/", verify) == (400, "invalid_code")
    anonymous.ok("post", "auth/reset-password/", reset)
    assert anonymous.refused("post", "auth/reset-password/", reset) == (400, "invalid_code")
    assert ada.get("me/").status_code == 401
    assert logged_in("ada", NEW).id == ada.id


def test_a_code_expires(anonymous, mailoutbox):
    registered("ada", email=EMAIL)
    Code.objects.update(expires_at=timezone.now())
    assert anonymous.refused("post", "auth/verify-email/", {"code": code_in(mailoutbox[0])})[0] == 400


def test_production_without_a_mail_server_logs_no_code(settings, caplog):
    settings.EMAIL_BACKEND = "accounts.mail.UnconfiguredBackend"
    registered("ada", email=EMAIL)
    assert "EMAIL_URL is not set" in caplog.text
    assert "/#/" not in caplog.text


def test_changing_the_address_voids_its_codes_and_its_verification(anonymous, mailoutbox):
    ada = registered("ada", email=EMAIL)
    anonymous.ok("post", "auth/verify-email/", {"code": code_in(mailoutbox[0])})
    assert ada.refused("post", "me/email/resend/") == (409, "nothing_to_verify")
    anonymous.ok("post", "auth/forgot-password/", {"email": EMAIL})
    assert not ada.ok("post", "me/email/", {"email": "new@example.org", "password": PASSWORD})[
        "email_verified"
    ]
    old = {"code": code_in(mailoutbox[1]), "password": NEW}
    assert anonymous.refused("post", "auth/reset-password/", old) == (400, "invalid_code")
    assert mailoutbox[2].to == ["new@example.org"]


def test_only_the_mailbox_learns_that_an_address_is_taken(anonymous, mailoutbox):
    registered("ada", email=EMAIL)
    anonymous.ok("post", "auth/verify-email/", {"code": code_in(mailoutbox[0])})
    assert registered("eve", email=EMAIL).ok("get", "me/")["email"] == EMAIL
    assert '"ada"' in mailoutbox[1].body
    assert "/#/" not in mailoutbox[1].body


def test_a_weak_new_password_does_not_use_up_the_code(anonymous, mailoutbox):
    registered("ada", email=EMAIL)
    anonymous.ok("post", "auth/forgot-password/", {"email": EMAIL})
    code = code_in(mailoutbox[1])
    for password, status in (("password", 400), (NEW, 200)):
        assert (
            anonymous.post("auth/reset-password/", {"code": code, "password": password}).status_code == status
        )


def test_a_flood_of_resets_is_stopped_and_cancels_no_code(anonymous, mailoutbox, one_window):
    registered("ada", email=EMAIL)
    answers = [anonymous.post("auth/forgot-password/", {"email": EMAIL}).status_code for _ in range(11)]
    assert answers == [204] * 10 + [429]
    assert len(mailoutbox) == 1 + 5
    anonymous.ok("post", "auth/reset-password/", {"code": code_in(mailoutbox[1]), "password": NEW})
