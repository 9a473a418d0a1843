"""Playing again with the same seats and rules."""

from dataclasses import replace
from uuid import UUID

from accounts import roster
from accounts.models import Player
from games import selectors
from games.engine import SPECTATOR
from games.models import Game
from games.services import seats, tables
from games.storage.store import StoredGame
from games.table.state import OPEN
from spades_api.core.errors import ErrorCode, Refusal


def offer_or_accept(*, player: Player, game_id: UUID) -> StoredGame:
    """Gives the new game."""
    tables.NEW_GAMES.spend(player.pk)
    old = selectors.visible(player, game_id)
    table, mine = old.table, old.table.seat_of(player.pk)
    if mine == SPECTATOR or table.setup.origin == "import":
        raise Refusal(ErrorCode.NOT_SEATED, "Only a game's players can ask for a rematch.")
    if table.status in OPEN or not table.started:
        raise Refusal(ErrorCode.GAME_NOT_OVER, "A rematch follows a game that has been played.")
    with roster.acting(player):
        tables.require_room(player)
        Game.objects.select_for_update(no_key=True).only("pk").get(pk=game_id)
        if offered := Game.objects.filter(rematch_of=game_id).exclude(status="abandoned").only("pk").first():
            return seats.sit(player, offered.pk)
        return _offer(player, old)


def _offer(player: Player, old: StoredGame) -> StoredGame:
    table, mine = old.table, old.table.seat_of(player.pk)
    unwanted = {player.pk, *selectors.kept_apart_from(player.pk)}
    others = {seat: person.id for seat, person in old.people.items() if person.id not in unwanted}
    return tables.open_table(
        rules=table.rules,
        setup=replace(
            table.setup,
            rated=table.setup.rated and table.lone,
            seeded=False,
            origin="table",
            rematch_of=table.id,
            chosen_partners=(),
            practice_of=None,
        ),
        occupants=[player.pk if number == mine else seat.bot for number, seat in enumerate(table.seats)],
        invited=[others.get(number) for number in range(len(table.seats))],
    )
