"""Paired games: each deal's cards are played once from every side, so that their luck cancels out."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple

from bots.arena.contestant import Contestant
from games.engine import Rules, State, decide, evolve, new_game, view
from games.engine.events import RoundScored


class BadMatch(ValueError):
    """A match that cannot be played as it was asked for, and why."""


class DealScore(NamedTuple):
    """The first contestant's score over one deal's games."""

    wins: float
    """Its share of the games. A draw is shared by every side."""
    margin: float
    """Its side's points, less the average of the other sides', over all rounds."""
    rounds: int


@dataclass(frozen=True)
class Match:
    rules: Rules
    first: Contestant
    rival: Contestant
    partner: Contestant
    """The first contestant's partner, which is usually the first contestant itself."""
    seed: int = 0

    def __post_init__(self) -> None:
        if self.partner is not self.first and self.rules.mode != "partnership":
            raise BadMatch("Cutthroat has no partners: leave out --mixed and --partner.")

    @property
    def contestants(self) -> dict[str, Contestant]:
        """By role, each once."""
        roles = {"first": self.first, "rival": self.rival}
        return roles if self.partner in roles.values() else roles | {"partner": self.partner}

    @property
    def par(self) -> float:
        """The share of wins of a first contestant that is as good as its rival."""
        return 1 / len(self.rules.sides)

    def play_deal(self, number: int) -> DealScore:
        sides = self.rules.sides
        wins, margin, rounds = 0.0, 0.0, 0
        for side, seats in enumerate(sides):
            contestants = [
                self.partner if seat in seats else self.rival for seat in range(self.rules.players)
            ]
            contestants[seats[number % len(seats)]] = self.first
            end = play_game(self.rules, contestants, f"{self.seed}/{number}")
            assert end.ending
            assert end.round
            wins += self.par if end.ending.winner is None else end.ending.winner == side
            margin += end.scores[side] - fmean(end.scores[:side] + end.scores[side + 1 :])
            rounds += end.round.number
        return DealScore(wins / len(sides), margin, rounds)


def play_game(rules: Rules, contestants: Sequence[Contestant], secret: str) -> State:
    """Plays a game to its end, adding each round to the contestants' records."""
    state = new_game(rules, secret)
    # A seat's own source, so that one contestant's draws do not shift another's.
    rngs = [Random(f"{secret}/{seat}") for seat in range(rules.players)]
    while (seat := state.turn) is not None:
        for event in decide(state, seat, contestants[seat].move(view(state, seat), rngs[seat])):
            if isinstance(event, RoundScored):
                for each, contestant in enumerate(contestants):
                    contestant.record.add_round(view(state, each), event.sides[rules.side_of(each)])
            state = evolve(state, event)
    return state
