"""A player who talks to a real server over HTTP. Every answer is checked against the OpenAPI document."""

import contextlib
import json

import httpx

from tests.support import contract
from tests.support.playing import any_move, url


class Remote(httpx.Client):
    def __init__(self, server, token=None):
        # `verify=False` only skips loading certificates, which plain HTTP never uses.
        super().__init__(base_url=f"{server.url}/api/v1/", timeout=30, verify=False)
        self.token = token or self.ok("post", "auth/guest/", {})["token"]
        self.headers["Authorization"] = f"Bearer {self.token}"

    def request(self, method, *args, **kwargs):
        response = super().request(method, *args, **kwargs)
        content_type = response.headers.get("Content-Type")
        contract.check(method.upper(), response.url.path, response.status_code, content_type, response.json)
        return response

    def ok(self, method, path, body=None):
        response = self.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    @contextlib.contextmanager
    def listen(self, path, **headers):
        """The events or notices of a stream, which is open by the time that this is entered."""
        with self.stream("GET", path, headers=headers) as response:
            assert response.status_code == 200
            lines = response.iter_lines()
            assert next(lines) == "retry: 1000"
            yield (_checked(line) for line in lines if line.startswith("data: "))

    def follow(self, game, after=0):
        """Every event after a sequence to the end of the game, by long polls."""
        while True:
            for event in self.ok("get", url(game, "events") + f"?after={after}&wait=25")["events"] or [None]:
                assert event, "the game has stalled"
                after = event["sequence"]
                yield event
                if event["type"] in ("game_ended", "game_abandoned"):
                    return

    def play(self, game, events):
        """Pass `events` on, making a move whenever one of them asks for it."""
        for event in events:
            if event["type"] == "turn_started" and (move := any_move(event)):
                self.ok("post", url(game, move[0]), move[1] | {"version": event["sequence"]})
            yield event


def _checked(line):
    data = json.loads(line.removeprefix("data: "))
    contract.validate_component(data, "Event" if "sequence" in data else "Notice")
    return data
