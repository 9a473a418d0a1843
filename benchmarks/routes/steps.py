"""What a story can have timed: a request, a command, or any other work."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from io import StringIO
from urllib.parse import urlencode

import msgspec
import yaml
from django.core.management import call_command, get_commands
from django.test import Client

from accounts import tokens
from accounts.models import Player
from tests.support.servers import ROOT

RELEASED_COMMANDS = {
    *("arena", "bot", "import_game", "rebuild_records", "verify_games"),
    *("backup", "copy_from_sqlite", "serve", "web"),
}
WITHOUT_DATA = {"install_offline", "worker_health"}
"""These read no table. One waits on package registries, and the other on a worker."""


@dataclass(frozen=True)
class Step:
    name: str
    run: Callable[[], object]
    note: str = ""

    def __str__(self):
        return f"`{self.name}`" + (f", {self.note}" if self.note else "")


def required():
    """The names of the routes and commands that the last release lacked."""
    routes = _routes("openapi.yaml") - _routes("tests/clients/breaks/released.yaml")
    ours = {name for name, app in get_commands().items() if (ROOT / app.partition(".")[0]).is_dir()}
    return routes | {f"spades {name}" for name in ours - RELEASED_COMMANDS - WITHOUT_DATA}


def _routes(document):
    paths = yaml.load((ROOT / document).read_text(), yaml.CSafeLoader)["paths"]
    return {f"{method.upper()} {path.removeprefix('/api/v1/')}" for path in paths for method in paths[path]}


@cache
def _client():
    return Client(headers={"Host": "localhost"})


class Caller:
    """Calling it gives a step. The ids fill the route's braces, and the keywords are its query or body."""

    def __init__(self, token, player_id=None):
        self.token, self.id = token, player_id

    def __call__(self, route, *ids, note="", **fields):
        method, path = route.split()
        path, body = re.sub(r"{\w+}", "{}", f"/api/v1/{path}").format(*ids), msgspec.json.encode(fields)
        if method == "GET":
            path, body = f"{path}?{urlencode(fields)}", b""

        def request():
            headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
            answer = _client().generic(method, path, body, "application/json", headers=headers)
            assert answer.status_code < 300, (route, answer.content)
            return (
                msgspec.json.decode(answer.content)
                if answer.get("Content-Type") == "application/json"
                else None
            )

        return Step(route, request, note)


def logged_in(player_id):
    return Caller(tokens.issue(Player.objects.get(pk=player_id)), player_id)


def newcomer():
    return logged_in(Player.objects.create(name="Newcomer", is_guest=False).pk)


def command(name, *arguments, note=""):
    def run():
        call_command(name, *arguments, stdout=(out := StringIO()), stderr=StringIO())
        return out.getvalue().strip()

    return Step(f"spades {name}", run, note)
