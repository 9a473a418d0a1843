"""What the tests of offline play share."""

import asyncio
import json
import re

import httpx
import pytest

from games.engine import PRESETS
from spades_api.browser import runtime
from spades_api.offline import thinking
from spades_api.offline.routes import Api
from tests.support import contract
from tests.support.playing import any_move, url

needs_the_runtime = pytest.mark.needs(runtime.is_installed(), "`spades install_offline`")


def addresses(server):
    """The folders of the page's files and of the runtime."""
    page = httpx.get(server.url, verify=False).text
    return re.search(r'src="(.*)main.js"', page)[1], re.search(r'data-runtime="(.*?)"', page)[1]


class Shelf:
    """In place of IndexedDB. It lets other tasks run wherever that would."""

    def __init__(self):
        self.games, self.reviews = {}, {}

    async def covers(self):
        answer = json.dumps([each["cover"] for each in reversed(self.games.values())])
        await asyncio.sleep(0)
        return answer

    async def read(self, game_id, after):
        game = self.games.get(game_id)
        answer = json.dumps(game and game | {"rows": game["rows"][after:]})
        await asyncio.sleep(0)
        return answer

    async def write(self, record):
        new = json.loads(record)
        rows = self.games.get(new["cover"]["id"], {"rows": []})["rows"] + new["rows"]
        if len(rows) != new["cover"]["version"]:
            return False
        self.games[new["cover"]["id"]] = new | {"rows": rows}
        return True

    async def review(self, game_id):
        return self.reviews.get(game_id)

    async def keepReview(self, game_id, review):
        self.reviews[game_id] = review


async def _think(lane, job):
    return thinking.work(job)


class Device:
    """A tab of the offline table, under CPython. Each answer is checked against the OpenAPI document."""

    def __init__(self, shelf=None, think=_think):
        self.shelf, self.plays_forced = shelf or Shelf(), False
        self.api = Api(self.shelf, think)

    async def ask(self, method, path, fields=None):
        status, body = await self.api.answer(
            method.upper(), path, json.dumps(fields or {}), self.plays_forced
        )
        return status, json.loads(body)

    async def settled(self, method, path, fields=None):
        """The answer, once the bots have made the moves that follow."""
        answer = await self.ask(method, path, fields)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return answer

    def ok(self, method, path, fields=None):
        status, body = asyncio.run(self.settled(method, path, fields))
        assert status == 200, body
        creates = method == "post" and path.endswith(("games/", "practice/"))
        contract.check(
            method.upper(), f"/api/v1/{path}", 201 if creates else 200, "application/json", lambda: body
        )
        return body

    def play(self, game, until=lambda game: False):
        """Make a move on each turn until the end, and give the game."""
        game = self.ok("get", url(game))
        while not until(game) and (move := any_move(game["you"])):
            self.ok("post", url(game, move[0]), move[1])
            game = self.ok("get", url(game))
        return game

    def finished(self, preset="classic", **rules):
        """A game of one round that has been played, and what there is to send of it."""
        seats = ["me", "easy", "medium", "easy"][: PRESETS[preset].rules().players]
        body = {"preset": preset, "seats": seats, "seed": preset, "rules": {"round_limit": 1} | rules}
        game = self.play(self.ok("post", "games/", body))
        return game, {"key": game["id"], "file": self.shelf.games[game["id"]]["cover"]["unsent"]}

    def refused(self, method, path, fields=None):
        status, body = asyncio.run(self.settled(method, path, fields))
        contract.validate_component(body, "Problem")
        return status, body["code"]
