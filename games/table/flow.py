"""What follows by itself from any change: the start, the next turn, a stand-in, the end."""

from collections.abc import Callable
from datetime import datetime, timedelta
from uuid import UUID

from games import engine
from games.engine import dealing
from games.engine.events import Ending, GameEnded
from games.engine.move_codec import legal_lists
from games.engine.scoring import best_of, set_too_often
from games.engine.visibility import top_card
from games.table import events
from games.table.events import Entry, Event
from games.table.state import Table, evolve

TIMEOUTS_TO_LOSE_SEAT = 2
BY_PLAY: tuple[Ending, ...] = ("score", "round_limit", "boston", "sets")
"""The engine's endings. It knows nothing of stand-ins, and would let one win."""
FORCED_PAUSE = timedelta(seconds=0.6), timedelta(seconds=2)
"""The least and the most. Among people, a card that came at once would show that there was no other."""


def advance(
    table: Table,
    happened: list[Event],
    now: datetime,
    plays_forced: Callable[[UUID], bool] = lambda player: False,
) -> tuple[Table, list[Entry]]:
    """The table after some events and all that they lead to, and the entries to append.

    `plays_forced` says whether a player has asked to have their forced cards played for them.
    """
    entries = []
    while happened:
        for event in happened:
            if (
                isinstance(event, GameEnded)
                and event.reason in BY_PLAY
                and event.winner not in table.contenders
            ):
                event = victory(table, table.contenders, event.reason)
            entries.append(Entry(table.version + 1, now, event))
            table = evolve(table, entries[-1])
        happened = _consequences(table, now, plays_forced)
    return table, entries


def _consequences(table: Table, now: datetime, plays_forced: Callable[[UUID], bool]) -> list[Event]:
    match table.status:
        case "waiting" if table.host is None:
            return [abandonment(table, "cancelled")]
        case "waiting" if not any(seat.open for seat in table.seats):
            return [events.GameStarted(), *engine.start(table.game)]
        case "active":
            return _departures(table) or ([] if table.turn else [_next_turn(table, now, plays_forced)])
    return []


def _departures(table: Table) -> list[Event]:
    seats = table.seats
    for number, seat in enumerate(seats):
        if seat.present and seat.timeouts >= TIMEOUTS_TO_LOSE_SEAT:
            return [events.SeatLeft(number, "timeouts")]
    for side, numbers in enumerate(table.rules.sides):
        votes = [seats[number].offers_resignation for number in numbers if seats[number].present]
        if votes and all(votes):
            return [events.SideResigned(side)]

    standing = [side for side, numbers in enumerate(table.rules.sides) if not seats[numbers[0]].resigned]
    if len(standing) == 1 or all(seat.resigned for seat in seats if seat.player):
        return [victory(table, standing, "resignation")]
    if not table.lone and not any(seat.present for seat in seats):
        return [abandonment(table, "deserted")]
    return []


def _next_turn(table: Table, now: datetime, plays_forced: Callable[[UUID], bool]) -> events.TurnStarted:
    round, seat = table.game.round, table.game.turn
    assert round
    assert seat is not None
    # Leaving and returning buys no time: until a move is made, the clock runs from the turn's first start.
    since = (table.turn_since or table.turn_at) if table.turn_version > table.last_move else None
    deadline = None
    if table.turn_seconds and table.seats[seat].present:
        allowed = timedelta(seconds=table.turn_seconds)
        deadline = (since or now) + allowed
        if table.lone and deadline <= now:  # the game waited for them, and nobody else did
            deadline = now + allowed
    legal, person = engine.legal(table.game, seat), table.seats[seat]
    forced = len(legal.cards) == 1 and person.player and person.present and plays_forced(person.player)
    return events.TurnStarted(
        seat,
        round.phase,
        deadline,
        since=since,
        top_card=top_card(table.game, seat),
        forced_at=now + _pause(table, len(round.hands[seat])) if forced else None,
        **legal_lists(legal),
    )


def _pause(table: Table, cards_held: int) -> timedelta:
    if table.lone or cards_held == 1:
        return timedelta()
    least, most = FORCED_PAUSE
    return least + (most - least) * dealing.fraction(table.game.secret, f"pause:{table.version}")


def victory(table: Table, sides: list[int], reason: Ending) -> GameEnded:
    """An end that is won by whichever of `sides` has the highest score alone."""
    game = table.game
    return GameEnded(best_of(game.scores, sides, set_too_often(game.rules, game.sets)), reason, game.secret)


def abandonment(table: Table, reason: events.Abandonment) -> events.GameAbandoned:
    return events.GameAbandoned(reason, table.game.secret)
