"""The log as one player may see it. Every event that leaves the service goes through `shown`."""

from dataclasses import dataclass, replace
from typing import TypeAlias, cast
from uuid import UUID

from games import engine
from games.engine import dealing
from games.engine import events as play
from games.engine.visibility import RoundStarted
from games.table import chat, events
from games.table.events import Absence, Level


@dataclass(frozen=True, slots=True)
class GameCreated:
    """The first event. `commitment` is the SHA-256 of the secret from which every deal is derived."""

    commitment: str


@dataclass(frozen=True, slots=True)
class SeatTaken:
    """A person or a bot sat down. The game's `seats` say who."""

    seat: int
    bot: Level | None


@dataclass(frozen=True, slots=True)
class SeatVacated:
    """A seat is open again, before the start. If `removed`, the host put its person out."""

    seat: int
    removed: bool


@dataclass(frozen=True, slots=True)
class SeatKept:
    """A seat is kept for someone who is invited or has dropped in. The game's `seats` say who."""

    seat: int


@dataclass(frozen=True, slots=True)
class PlayerMerged:
    """The guest in a seat has logged in, and so has another id. The game's `seats` give it."""

    seat: int


@dataclass(frozen=True, slots=True)
class PlayerSubstituted:
    """A tournament's organiser has given this seat to someone else. The game's `seats` say who."""

    seat: int


@dataclass(frozen=True, slots=True)
class SeatLeft:
    """A person is away. A bot stands in until they return, unless they were playing alone."""

    seat: int
    reason: Absence


@dataclass(frozen=True, slots=True)
class MovesUndone:
    """A person took back a decision. Play after the sequence `back_to` no longer stands."""

    seat: int
    back_to: int


@dataclass(frozen=True, slots=True)
class ChatPosted:
    """A line of chat. `text` is null if you muted its author or are a spectator, or it was erased.

    `player` is its author, who may since have left the seat. `phrase` is the id in `phrases/` of a
    text that is exactly a set phrase. Both are null whenever `text` is.
    """

    seat: int
    text: str | None
    player: UUID | None
    phrase: str | None


Shown: TypeAlias = (
    GameCreated
    | SeatTaken
    | SeatVacated
    | SeatKept
    | events.SeatReleased
    | events.HostChanged
    | events.TableNamed
    | PlayerMerged
    | PlayerSubstituted
    | events.LastRoundCalled
    | events.DealsRevealed
    | events.GameStarted
    | RoundStarted
    | events.TurnStarted
    | play.CardDrawn
    | play.RedealCalled
    | play.BlindChosen
    | play.HandRevealed
    | play.BidMade
    | play.PassingStarted
    | play.CardsPassed
    | play.CardPlayed
    | play.TrickWon
    | play.RoundScored
    | MovesUndone
    | events.PracticeStarted
    | SeatLeft
    | events.SeatReturned
    | events.ResignationOffered
    | events.ResignationWithdrawn
    | events.PauseAsked
    | events.PauseDeclined
    | events.GamePaused
    | events.GameResumed
    | events.SideResigned
    | ChatPosted
    | play.GameEnded
    | events.GameAbandoned
)


def shown(event: events.Event, player: UUID, seat: int, *, sealed: bool) -> Shown:
    match event:  # the first two are nearly all of a log
        case events.TurnStarted():
            if seat == event.seat:
                return event
            return events.TurnStarted(event.seat, event.phase, event.deadline, since=event.since)
        case play.CardPlayed() | play.TrickWon():
            return cast(Shown, engine.view_event(event, seat))
        case play.GameEnded() | events.GameAbandoned() if sealed:
            return replace(event, secret="")
        case events.PlayerSubstituted():
            return PlayerSubstituted(event.seat)
        case events.GameCreated():
            return GameCreated(dealing.commitment(event.secret))
        case events.SeatTaken():
            return SeatTaken(event.seat, event.bot)
        case events.SeatVacated():
            return SeatVacated(event.seat, event.removed)
        case events.SeatKept():
            return SeatKept(event.seat)
        case events.PlayerMerged():
            return PlayerMerged(event.seat)
        case events.SeatLeft():
            return SeatLeft(event.seat, event.reason)
        case events.MovesUndone():
            return MovesUndone(event.seat, event.back_to)
        case events.ChatPosted():
            if seat == engine.SPECTATOR or player in event.hidden_from or event.text is None:
                return ChatPosted(event.seat, None, None, None)
            return ChatPosted(event.seat, event.text, event.player, chat.PHRASE_IDS.get(event.text))
    seen = engine.view_event(event, seat) if isinstance(event, play.Event) else event
    assert isinstance(seen, Shown), "an event that nobody has judged safe to show is not shown"
    return seen
