"""The part of the API that a game among bots needs. Its only caller is the browser table."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

import msgspec

from games import answers
from games.answers import reference, replays
from games.engine import PRESETS, move_codec
from games.table import access, opening, pauses, repeats, seating, second_chances
from games.table.events import Event, Level
from games.table.state import OPEN
from spades_api.core.errors import ErrorCode, Refusal, found
from spades_api.core.problems import as_problem
from spades_api.core.reasons import TableReason
from spades_api.core.waiting import Pending
from spades_api.offline.advice import Coach
from spades_api.offline.host import Decide, Host
from spades_api.offline.lanes import Lanes
from spades_api.offline.storage import ME, Game, Shelf, Storage

_OF_A_GAME = re.compile(r"games/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/(?:([\w-]+)/)?")
_SEAT_CHANGES: dict[str, Decide] = {
    "pause": lambda game, now: pauses.pause(game.table, ME, now),
    "resume": lambda game, now: pauses.resume(game.table, ME),
    "resign": lambda game, now: seating.resign(game.table, ME),
}


class Api:
    def __init__(self, shelf: Shelf, send_job: Callable[[str, str], Awaitable[str]]) -> None:
        self._host = Host(Storage(shelf), Lanes(send_job))
        self._coach = Coach(self._host)

    async def answer(self, method: str, path: str, fields: str, plays_forced: bool) -> tuple[int, str]:
        """A status and a body. `fields` is the body or the query, as JSON."""
        self._host.plays_forced = plays_forced
        try:
            body = await self._route(method, path, msgspec.json.decode(fields))
        except Refusal as refusal:
            status, body = refusal.code.status, as_problem(refusal, refusal.code.status)
        else:
            status = 202 if isinstance(body, Pending) else 200
            body = _shown(body) if isinstance(body, Game) else body
        return status, msgspec.json.encode(body).decode()

    async def _route(self, method: str, path: str, fields: dict[str, Any]) -> object:
        match method, path:
            case "GET", "presets/":
                return reference.presets()
            case "GET", "pack/":
                return reference.pack(deck=fields["deck"], players=int(fields["players"]))
            case "GET", "games/":
                games = [_shown(each) for each in await self._host.storage.all()]
                return {"next": None, "previous": None, "results": games}
            case "POST", "games/":
                return await self._create(**fields)
        game_id, route = found(_OF_A_GAME.fullmatch(path)).groups("")
        if method == "GET":
            return await self._read(await self._host.look(UUID(game_id)), route, fields)
        return await self._act(UUID(game_id), route, fields)

    async def _read(self, game: Game, route: str, fields: dict[str, Any]) -> object:
        match route:
            case "":
                return game
            case "events":
                entries = game.log[int(fields.get("after", 0)) :]
                return answers.EventPage([answers.event(each, game.table, ME, game.seat) for each in entries])
            case "hint":
                return await self._coach.hint(game)
            case "review":
                return await self._coach.review(game)
            case "replay" | "export":
                access.to_every_card(game.table, ME)
                return replays.replay(game.stored, game.log, ME) if route == "replay" else game.file
        raise Refusal(ErrorCode.NOT_FOUND)

    async def _act(self, game_id: UUID, route: str, fields: dict[str, Any]) -> Game:
        version = fields.get("version")

        def undo(game: Game, now: datetime) -> list[Event]:
            return repeats.undo(game.table, ME, version, game.read, game.read_round)

        def move(game: Game, now: datetime) -> list[Event]:
            try:
                made = move_codec.read(fields | {"redeal": route == "redeal"}, "api")
            except LookupError:
                raise Refusal(ErrorCode.NOT_FOUND) from None
            return repeats.move(game.table, ME, made, version, game.read)

        match route:
            case "rematch":
                return await self._rematch(await self._host.look(game_id))
            case "practice":
                return await self._practise(await self._host.look(game_id), **fields)
        return await self._host.change(game_id, (_SEAT_CHANGES | {"undo": undo}).get(route, move))

    async def _create(
        self,
        preset: str = "classic",
        mode: str | None = None,
        rules: dict[str, Any] | None = None,
        seats: list[str] | None = None,
        seed: str | None = None,
    ) -> Game:
        chosen = PRESETS[preset].rules(mode, **rules or {})
        occupants = opening.occupants_of(seats or (), ME, chosen)
        return await self._host.open(
            chosen, replace(opening.OFFLINE, seeded=seed is not None), occupants, seed
        )

    async def _rematch(self, old: Game) -> Game:
        if old.table.status in OPEN:
            raise Refusal(TableReason.REMATCH_BEFORE_END)
        setup = replace(opening.OFFLINE, rematch_of=old.table.id)
        return await self._host.open_once(
            lambda table: table.setup.rematch_of == old.table.id and table.status in OPEN,
            partial(self._host.open, old.table.rules, setup, opening.among_bots(old.table, ME)),
        )

    async def _practise(self, old: Game, sequence: int, level: Level | None = None) -> Game:
        access.to_every_card(old.table, ME)
        practice = second_chances.practice(old.table, old.log, ME, sequence, level)
        rules, secret = old.table.rules, old.table.game.secret
        return await self._host.open_once(
            practice.is_waiting_at,
            partial(
                self._host.open, rules, practice.setup, practice.occupants, secret, practice.first_events
            ),
        )


def _shown(game: Game) -> answers.Game:
    return answers.game(game.stored, ME)
