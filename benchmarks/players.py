"""Simulated people, who follow a game on its stream and move when it is their turn."""

import asyncio
import contextlib
import random
import statistics
import time

import aiohttp
import msgspec
import uvloop

run = uvloop.run


def endless_until(rounds):
    return {"round_limit": rounds, "target_score": 2000, "losing_score": None}


def session(address="127.0.0.1", *, keep_alive=True):
    connector = aiohttp.TCPConnector(limit=0, local_addr=(address, 0), force_close=not keep_alive)
    return aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout())


def percentile(values, share):
    return sorted(values)[int(len(values) * share)]


def milliseconds(seconds):
    return f"median {statistics.median(seconds) * 1000:.1f} ms, p99 {percentile(seconds, 0.99) * 1000:.1f} ms"


def move_for(turn, bid=3):
    """The route and body of a move like the peer's: bid three, and play any legal card."""
    if turn["legal_cards"]:
        return "plays", {"card": random.choice(turn["legal_cards"]), "version": turn["sequence"]}
    if turn["legal_bids"]:
        return "bids", {"bid": bid, "version": turn["sequence"]}
    return None


class Person:
    def __init__(self, http, server, token=None):
        self.http, self.server, self.heard = http, server, {}
        self.use(token)

    def use(self, token):
        self.token, self.headers = token, {"Authorization": f"Bearer {token}"} if token else {}

    def address(self, path):
        return f"{self.server.url}/api/v1/{path}"

    async def call(self, method, path, body=None):
        async with self.http.request(method, self.address(path), json=body, headers=self.headers) as response:
            answer = await response.read()
            assert response.ok, answer
            return msgspec.json.decode(answer) if answer else None

    async def sign_in(self, **body):
        self.use((await self.call("POST", "auth/guest/", body))["token"])
        return self

    async def events(self, game, after=0):
        headers = self.headers | {"Last-Event-ID": str(after)}
        async with self.http.get(self.address(f"games/{game['id']}/stream/"), headers=headers) as response:
            response.raise_for_status()
            async for line in response.content:
                if line.startswith(b"data: ") and line.endswith(b"\n"):
                    yield msgspec.json.decode(line[6:])

    async def play(self, game, latencies, *, go=None, pause=None, rounds=None):
        """Play on to the end, or for so many rounds, noting how long each move takes to be answered."""
        async with contextlib.aclosing(self.events(game, self.heard.get(game["id"], 0))) as events:
            async for event in events:
                self.heard[game["id"]] = event["sequence"]
                if event["type"] == "round_scored" and rounds and not (rounds := rounds - 1):
                    return
                if event["type"] == "turn_started" and (move := move_for(event)):
                    if go:
                        await go.wait()
                    if pause:
                        await asyncio.sleep(pause())
                    start = time.perf_counter()
                    await self.call("POST", f"games/{game['id']}/{move[0]}/", move[1])
                    latencies.append(time.perf_counter() - start)


async def seat(people, **options):
    """A started game for these people, with `hard` bots in any other seats."""
    seats = ["me", *["open"] * (len(people) - 1), "hard", "hard", "hard"][:4]
    game = await people[0].call("POST", "games/", {"seats": seats} | options)
    for person in people[1:]:
        await person.call("POST", "games/join/", {"code": game["invite_code"]})
    return game


async def seat_fours(http, servers, count, rounds):
    """Each person and their game, at so many tables of four people with a clock."""
    seats = []
    for _ in range(count):
        people = [await Person(http, servers[n % len(servers)]).sign_in() for n in range(4)]
        game = await seat(people, rules=endless_until(rounds), turn_seconds=3600)
        seats += [(person, game) for person in people]
    return seats


@contextlib.asynccontextmanager
async def streaming(seats, **options):
    """Every seat on its stream. Gives an event that starts play, the latencies so far, and the play."""
    go, latencies = asyncio.Event(), []
    play = asyncio.gather(*(person.play(game, latencies, go=go, **options) for person, game in seats))
    await asyncio.sleep(1 + len(seats) / 300)
    try:
        yield go, latencies, play
    finally:
        play.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await play
