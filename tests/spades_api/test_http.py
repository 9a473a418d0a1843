"""What is true of every route, through the real server and its ASGI handler."""

import re

import httpx
import pytest

from tests.support.remote import Remote

PROBLEM = "application/problem+json"


@pytest.fixture(scope="module")
def me(server):
    return Remote(server)


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "code"),
    [
        ("GET", "nowhere/", {}, 404, "not_found"),
        ("GET", "games/not-an-id/", {}, 404, "not_found"),
        ("POST", "games", {}, 404, "not_found"),
        ("DELETE", "games/", {}, 405, "method_not_allowed"),
        ("GET", "me/", {"headers": {"Authorization": "Bearer nonsense"}}, 401, "invalid_token"),
        ("GET", "me/", {"headers": {"Authorization": b"Bearer \xff"}}, 401, "invalid_token"),
        ("GET", "me/", {"headers": {"Authorization": ""}}, 401, "not_authenticated"),
        ("GET", "me/", {"headers": {"Host": "other.test"}}, 400, "unknown_host"),
        ("GET", "games/?cursor=%00", {}, 400, "invalid"),
        ("GET", "games/?cursor=cD1ub25zZW5zZQ==", {}, 400, "invalid"),
        ("GET", "games/?since=0001-01-01T00:00:00%2B10:00", {}, 400, "invalid"),
        ("POST", "games/", {"content": "{"}, 400, "malformed_json"),
        ("POST", "games/", {"content": b"\xff\xfe"}, 400, "malformed_json"),
        ("POST", "games/", {"content": '{"\\ud800": 1}'}, 400, "malformed_json"),
        ("POST", "games/", {"content": "[" * 30_000}, 400, "malformed_json"),
        ("POST", "games/", {"content": '{"mode": ' + "[" * 900 + "]" * 900 + "}"}, 400, "invalid"),
        ("POST", "games/", {"content": "null"}, 400, "invalid"),
        ("POST", "games/", {"content": " " * 40_000}, 413, "too_large"),
        ("POST", "games/", {"content": iter([b" " * 20_000] * 2)}, 413, "too_large"),
    ],
)
def test_every_error_is_a_problem_with_a_code(me, method, path, options, status, code):
    response = me.request(method, path, **options)
    assert (response.status_code, response.headers["Content-Type"], response.json()["code"]) == (
        status,
        PROBLEM,
        code,
    )


@pytest.mark.parametrize(
    "options",
    [
        {
            "content": '{"mode": "cutthroat"}',
            "headers": {"Content-Type": "application/x-www-form-urlencoded"},
        },
        {"content": '\ufeff{\r\n"mode": "cutthroat"}\r\n', "headers": {"Accept": "text/html"}},
        {"content": iter([b'{"mode": ', b'"cutthroat"}'])},
    ],
)
def test_a_body_is_json_however_it_is_sent(me, options):
    assert me.post("games/", **options).json()["mode"] == "cutthroat"


def test_no_body_is_an_empty_one_and_the_scheme_is_in_any_case(me):
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Authorization": f"bearer  {me.token}"}
    assert me.post("games/", headers=headers).json()["hints"]


def test_the_interactive_docs_need_no_other_host(server):
    page = httpx.get(f"{server.url}/api/v1/docs/").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) >= 3
    assert [httpx.get(server.url + asset).status_code for asset in assets] == [200] * len(assets)
