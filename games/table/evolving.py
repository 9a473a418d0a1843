"""How each entry of the log changes a table."""

from collections.abc import Iterable
from functools import reduce
from typing import Any
from uuid import UUID

from games import engine
from games.engine.copying import replace
from games.engine.events import Event as EngineEvent
from games.engine.events import RoundScored, move_of
from games.engine.state import with_item
from games.table import events, history
from games.table.events import Entry
from games.table.state import Seat, Table


def opened(game_id: UUID, first: Entry) -> Table:
    """A table after the first entry of its log."""
    created = first.event
    assert isinstance(created, events.GameCreated)
    return Table(
        id=game_id,
        version=first.sequence,
        setup=created.setup,
        invite_code=created.invite_code,
        game=engine.State.new(created.rules, created.secret),
        seats=tuple(Seat(invited=player) for player in created.invited or [None] * created.rules.players),
        created_at=first.at,
    )


def replay(game_id: UUID, log: Iterable[Entry]) -> Table:
    entries = iter(log)
    return reduce(evolve, entries, opened(game_id, next(entries)))


def evolve(table: Table, entry: Entry) -> Table:
    """The table after an entry. Like the engine's `evolve`, it judges nothing."""
    changes = _after_play(table, entry) if isinstance(entry.event, EngineEvent) else _after(table, entry)
    return replace(table, version=entry.sequence, **changes)


def _after_play(table: Table, entry: Entry) -> dict[str, Any]:
    assert isinstance(entry.event, EngineEvent)
    game = engine.evolve(table.game, entry.event)
    changes: dict[str, Any] = {"game": game, "turn": None, "ended_at": entry.at if game.ending else None}
    if move := move_of(entry.event):
        number, _, by = move
        changes["last_move"] = entry.sequence
        if by == "timeout":
            changes |= _seat(table, number, timeouts=table.seats[number].timeouts + 1)
        elif table.seats[number].timeouts:
            changes |= _seat(table, number, timeouts=0)
        if table.allows_undo and history.can_be_undone(table.game, number, by, table.turn):
            changes["undoable"] = (*table.undoable, entry.sequence)
    elif isinstance(entry.event, RoundScored):
        changes |= _every_seat(table, offers_resignation=False, asks_pause=False)
        changes["undoable"] = ()
    return changes


def _after(table: Table, entry: Entry) -> dict[str, Any]:
    match entry.event:
        case events.TurnStarted() as turn:
            return {
                "turn": turn,
                "turn_version": entry.sequence,
                "turn_at": entry.at,
                "turn_since": turn.since,
            }
        case events.MovesUndone(_, back_to, round):
            return {
                "game": replace(table.game, round=round),
                "turn": None,
                "last_move": entry.sequence,
                "undos": table.undos + 1,
                "undoable": tuple(sequence for sequence in table.undoable if sequence <= back_to),
            }
        case events.PracticeStarted():
            return {"undoable": ()}
        case events.LastRoundCalled():
            return {"last_round": True}
        case events.DealsRevealed():
            return {"revealed": True}
        case events.GameStarted():
            return {"started": True}
        case events.SeatLeft(number, _, excused):
            return _seat(table, number, away=True, excused=excused, asks_pause=False) | _interrupt(
                table, number
            )
        case events.SeatReturned(number, timeouts):
            return _seat(table, number, away=False, excused=False, timeouts=timeouts) | _interrupt(
                table, number
            )
        case events.ResignationOffered(number):
            return _seat(table, number, offers_resignation=True)
        case events.ResignationWithdrawn(number):
            return _seat(table, number, offers_resignation=False)
        case events.SideResigned(side):
            numbers = table.rules.sides[side]
            seats = tuple(replace(s, resigned=True) if n in numbers else s for n, s in enumerate(table.seats))
            return {"seats": seats} | _interrupt(table, *numbers)
        case events.GameAbandoned(reason):
            game = table.game
            if game.round:
                game = replace(game, round=replace(game.round, over=True))
            return {"abandoned": reason, "game": game, "turn": None, "ended_at": entry.at}
    return _after_seating(table, entry) or _after_pausing(table, entry)


def _after_seating(table: Table, entry: Entry) -> dict[str, Any]:
    arrivals = table.arrivals
    match entry.event:
        case events.SeatTaken(number, player, bot):
            first_round = table.game.round.number + 1 if table.game.round else 1
            return {
                "seats": with_item(table.seats, number, Seat(player, bot, first_round=first_round)),
                "arrivals": (*arrivals, player) if player and player not in arrivals else arrivals,
            }
        case events.SeatVacated(number, player, removed):
            moved = sum(seat.player == player for seat in table.seats) > 1
            return {
                "seats": with_item(table.seats, number, Seat()),
                "arrivals": tuple(each for each in arrivals if moved or each != player),
                "barred": (*table.barred, player) if removed else table.barred,
            }
        case events.SeatKept(number, player, by):
            # Someone who was alone now has a clock, which starts here.
            clock = {"turn": None, "turn_since": entry.at} if table.started and table.lone else {}
            return _seat(table, number, invited=player, inviter=by, declined=False) | clock
        case events.SeatReleased(number, reason):
            declined = reason == "declined" and not table.started
            return _seat(table, number, invited=None, inviter=None, declined=declined) | {"turn": None}
        case events.HostChanged(number):
            new, (old, *rest) = table.seats[number].player, arrivals
            return {"arrivals": (new, *(each for each in rest if each != new), old)}
        case events.PlayerMerged(number, player):
            guest = table.seats[number].player
            arrivals = tuple(player if each == guest else each for each in arrivals)
            return _seat(table, number, player=player) | {"arrivals": arrivals}
        case events.PlayerSubstituted(number, player):
            assert table.game.round
            before = table.seats[number]
            seat = Seat(player, resigned=before.resigned, first_round=table.game.round.number)
            return {
                "seats": with_item(table.seats, number, seat),
                "arrivals": tuple(player if each == before.player else each for each in arrivals),
            } | ({"turn": None, "turn_since": entry.at} if _interrupt(table, number) else {})
    return {}


def _after_pausing(table: Table, entry: Entry) -> dict[str, Any]:
    match entry.event:
        case events.PauseAsked(number):
            return _seat(table, number, asks_pause=True)
        case events.PauseDeclined():
            return _every_seat(table, asks_pause=False)
        case events.GamePaused() as paused:
            pauses = table.pauses + paused.resumes
            changes = {"paused": paused, "paused_at": entry.at, "pauses": pauses, "turn": None}
            return _every_seat(table, asks_pause=False) | changes
        case events.GameResumed():
            time_paused = table.time_paused + (entry.at - (table.paused_at or entry.at))
            return {"paused": None, "time_paused": time_paused, "turn_since": entry.at}
    return {}


def _every_seat(table: Table, **changes: Any) -> dict[str, Any]:
    return {"seats": tuple(replace(seat, **changes) for seat in table.seats)}


def _seat(table: Table, number: int, **changes: Any) -> dict[str, Any]:
    return {"seats": with_item(table.seats, number, replace(table.seats[number], **changes))}


def _interrupt(table: Table, *seats: int) -> dict[str, Any]:
    """A turn ends when its seat changes hands, so that a new one starts with the right mover and clock."""
    return {"turn": None} if table.turn and table.turn.seat in seats else {}
