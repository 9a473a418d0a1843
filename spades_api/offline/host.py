"""Opening tables, committing changes and taking the bots' turns, on the device."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import TypeAlias
from uuid import UUID

from games import engine, invite_codes
from games.table import flow, opening, turns
from games.table.events import Event, GameCreated, Setup
from games.table.opening import Occupant
from games.table.state import Table
from spades_api.offline.lanes import Lanes
from spades_api.offline.storage import Game, Storage

Decide: TypeAlias = Callable[[Game, datetime], list[Event]]

_ALWAYS_UP = datetime.fromtimestamp(0, UTC)


class Host:
    def __init__(self, storage: Storage, lanes: Lanes) -> None:
        self.storage, self.lanes = storage, lanes
        self.plays_forced = False
        self._attending = defaultdict[UUID, asyncio.Lock](asyncio.Lock)
        self._opening = asyncio.Lock()
        self._tasks = set[asyncio.Task[None]]()

    async def open(
        self,
        rules: engine.Rules,
        setup: Setup,
        occupants: Sequence[Occupant],
        secret: str | None = None,
        first_events: Sequence[Event] = (),
    ) -> Game:
        """Its id is a UUID of version 8, by which the page knows to ask here for it."""
        game_id = UUID(bytes=secrets.token_bytes(16), version=8)
        created = GameCreated(rules, setup, secret or secrets.token_hex(32), invite_codes.new())
        game = Game(*opening.open_table(game_id, created, occupants, _now(), self._wish, first_events))
        await self.storage.write(game, game.log)
        return self._attended(game)

    async def open_once(self, is_it: Callable[[Table], bool], open_it: Callable[[], Awaitable[Game]]) -> Game:
        """The game that an earlier request opened, or else a new one."""
        async with self._opening:
            for game in await self.storage.all():
                if is_it(game.table):
                    return game
            return await open_it()

    async def look(self, game_id: UUID) -> Game:
        """Looking is also what sets a game going again after a reload."""
        return self._attended(await self.storage.load(game_id))

    async def change(self, game_id: UUID, decide: Decide) -> Game:
        return self._attended(await self._commit(game_id, decide))

    async def _commit(self, game_id: UUID, decide: Decide) -> Game:
        """A change that loses a race with another tab is decided again."""
        while True:
            before, now = await self.storage.load(game_id), _now()
            table, entries = flow.advance(before.table, decide(before, now), now, self._wish)
            game = Game(table, (*before.log, *entries))
            if not entries or await self.storage.write(game, entries):
                return game

    def _wish(self, player: UUID) -> bool:
        return self.plays_forced

    def _attended(self, game: Game) -> Game:
        if _is_due(game):
            task = asyncio.create_task(self._attend(game.table.id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return game

    async def _attend(self, game_id: UUID) -> None:
        """Do what is due, until the game waits for its person."""
        async with self._attending[game_id]:
            game = await self.storage.load(game_id)
            while _is_due(game):
                table, decide = game.table, _lapse
                if turn := turns.bot_turn(table, _now()):
                    view, seed = engine.view(table.game, turn.seat), f"{game_id}/{table.turn_version}"
                    move = await self.lanes.choose(turn.level, view, seed)
                    decide = partial(_bot_move, table.turn_version, move)
                game = await self._commit(game_id, decide)


def _now() -> datetime:
    return datetime.now(UTC)


def _is_due(game: Game) -> bool:
    return bool(turns.bot_turn(game.table, _now()) or _lapse(game, _now()))


def _lapse(game: Game, now: datetime) -> list[Event]:
    return turns.lapse(game.table, now, _ALWAYS_UP)


def _bot_move(version: int, move: engine.Move, game: Game, now: datetime) -> list[Event]:
    return turns.bot_move(game.table, version, move, now)
