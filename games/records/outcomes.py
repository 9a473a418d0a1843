"""Which games count, and how each ended for each seat."""

from games.models.records import Outcome
from games.table.state import Seat, Table


def counts(table: Table) -> bool:
    return table.setup.origin != "import" and (table.status == "finished" or table.abandoned == "deserted")


def gave_up(seat: Seat) -> bool:
    return seat.away or seat.resigned


def places(table: Table, seat: int) -> list[int]:
    """Each side's place from 0, as it counts for one seat: whoever gave up is last, whatever their side did.

    The winner is first. The rest go by score, with sides that all their people gave up behind the others.
    """
    keys = []
    for side, numbers in enumerate(table.rules.sides):
        people = [table.seats[number] for number in numbers if table.seats[number].player]
        forfeited = seat in numbers and gave_up(table.seats[seat])
        deserted = bool(people) and all(map(gave_up, people))
        keys.append((forfeited, side != table.winner, deserted, -table.game.scores[side]))
    return [sorted(keys).index(key) for key in keys]


def outcome(table: Table, seat: int) -> Outcome:
    if places(table, seat)[table.rules.side_of(seat)]:
        return "loss"
    return "draw" if table.winner is None else "win"
