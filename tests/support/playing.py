"""Setting up and playing games in the test's own process, where no worker runs."""

import random
from itertools import count
from uuid import UUID

from django.utils import timezone

from accounts.models import Player
from bots.levels import LEVELS
from games import engine
from games.engine import dealing
from games.services import moves
from games.storage import store
from games.table import turns


def table_of(game):
    """The stored table of a game's JSON."""
    return store.load(UUID(game["id"])).table


def url(game, route=""):
    return f"games/{game['id']}/{route}{'/' if route else ''}"


def seat_everyone(host, *others, **body):
    """A started game: these clients in the first seats, and `easy` bots in the rest."""
    players = body.get("rules", {}).get("players", 4)
    seats = (["me"] + ["open"] * len(others) + ["easy"] * 3)[:players]
    game = host.ok("post", "games/", {"seats": seats} | body)
    for other in others:
        other.ok("post", "games/join/", {"code": game["invite_code"]})
    return host.ok("get", url(game))


def seed_where_first(rules, *, spades=True):
    """A seed with which seat 0 has the first turn of the game, and a hand with or without spades."""
    return next(
        seed
        for seed in map(str, count())
        if dealing.first_dealer(rules, seed) == rules.players - 1
        and any(card.endswith("S") for card in dealing.deal(rules, seed, 1)[0]) == spades
    )


def step(game, level="medium"):
    """Make the next move through the services, for a bot as its level would and for a person as `level`."""
    table = table_of(game)
    bot, view = turns.bot_turn(table, timezone.now()), engine.view(table.game, table.game.turn)
    move = LEVELS[bot.level if bot else level](view, random.Random(table.version))
    if bot:
        return moves.make_for_bot(game_id=table.id, version=table.turn_version, move=move).table
    return moves.make(player=Player(pk=table.seats[view.seat].player), game_id=table.id, move=move).table


def play_until(game, reached, level="medium"):
    """Move for everyone until `reached(table)` or the end, and give the table."""
    table = table_of(game)
    while table.status == "active" and not reached(table):
        table = step(game, level)
    return table


def play_out(game, level="medium"):
    return play_until(game, lambda table: False, level)


def any_move(you):
    """The route and body of a legal move, from a game's `you` or a `turn_started` event. None off turn."""
    if you["legal_cards"]:
        return "plays", {"card": you["legal_cards"][-1]}
    if you["legal_bids"]:
        return "bids", {"bid": min(you["legal_bids"], key=lambda bid: abs(bid - 3))}
    if you["legal_passes"]:
        return "passes", {"cards": you["legal_passes"][-you["pass_size"] :]}
    if you["legal_draws"]:
        return "draws", {"keep": you["top_card"].endswith("S")}
    return ("blind", {"nil": False}) if you["legal_blind"] else None
