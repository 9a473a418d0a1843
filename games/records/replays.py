"""A game that is over, with every card face up."""

from dataclasses import dataclass, field, fields

from games.engine import Card, Played, Rules
from games.engine.events import CardDrawn, CardsPassed, RedealCalled
from games.engine.state import Phase
from games.storage import log
from games.table import history, rounds
from games.table.state import OPEN, Table


@dataclass(slots=True)
class ThrownIn:
    """A deal that `seat` called a redeal on, and the bids that had been made by then."""

    seat: int
    hands: tuple[tuple[Card, ...], ...]
    bids: list[int | None]
    blind_nils: list[int]
    blind_bids: list[int]


@dataclass(slots=True)
class ReplayRound(rounds.RoundRecord):
    """A round with its `hands` as dealt or drawn, by seat. `open_trick` is one that the end cut short."""

    hands: tuple[tuple[Card, ...], ...] = ()
    passes: list[CardsPassed] = field(default_factory=list)
    open_trick: tuple[Played, ...] = ()
    draws: list[CardDrawn] = field(default_factory=list)
    thrown_in: list[ThrownIn] = field(default_factory=list)


@dataclass(slots=True)
class Decision:
    """One of your turns. `number` counts your draws, or the tricks, from 1, and is null in other phases.

    It was in the deal that stood if its `redeals` are the round's.
    """

    sequence: int
    round: int
    redeals: int
    phase: Phase
    number: int | None


def replay_of(table: Table, seat: int | None) -> tuple[list[ReplayRound], list[Decision]]:
    assert table.status not in OPEN
    assert table.game.round
    entries = log.read(table.id, only=history.NEEDS)
    replayed = [_round(table.rules, round) for round in rounds.rounds_of(entries)]
    replayed[-1].open_trick = table.game.round.trick
    return replayed, [] if seat is None else list(
        map(_decision, history.decisions(table.game, entries, seat))
    )


def _round(rules: Rules, round: rounds.RoundLog) -> ReplayRound:
    record = rounds.record_of(rules, round)
    return ReplayRound(
        **{each.name: getattr(record, each.name) for each in fields(record)},
        hands=tuple(map(rules.pack.sorted, round.hands)),
        passes=round.events(CardsPassed),
        draws=round.events(CardDrawn),
        thrown_in=[_thrown_in(rules, deal) for deal in round.thrown_in],
    )


def _thrown_in(rules: Rules, deal: rounds.RoundLog) -> ThrownIn:
    (called,), record = deal.events(RedealCalled), rounds.record_of(rules, deal)
    return ThrownIn(called.seat, deal.hands, record.bids, record.blind_nils, record.blind_bids)


def _decision(made: history.Decision) -> Decision:
    round = made.before.round
    assert round
    numbers = {"drawing": len(round.draws) // 2 + 1, "playing": sum(round.tricks_won) + 1}
    return Decision(made.sequence, round.number, round.redeals, round.phase, numbers.get(round.phase))
