"""The API goes round the middleware of pages, which must lose none of it."""

from django.test import Client


def test_the_admin_still_needs_its_csrf_token(db):
    client = Client(enforce_csrf_checks=True)
    login = client.get("/admin/login/")
    assert (login.status_code, login["X-Frame-Options"]) == (200, "DENY")
    assert client.post("/admin/login/", {"username": "a", "password": "b"}).status_code == 403
    assert client.post("/").status_code == 403


def test_the_api_has_no_session_and_keeps_its_safety_headers(owner):
    answer = owner.get("me/")
    assert not hasattr(answer.wsgi_request, "session")
    assert (answer["X-Frame-Options"], answer["X-Content-Type-Options"]) == ("DENY", "nosniff")
