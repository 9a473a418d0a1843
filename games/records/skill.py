"""How one rated game moves a player's skill. docs/records.md states the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from games.records import outcomes
from games.table.events import Level
from games.table.state import Table

_MODEL = PlackettLuce()
_SIGMAS = 3


@dataclass(frozen=True, slots=True)
class Skill:
    """An estimate and its uncertainty. The defaults are a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def proven(self) -> float:
        """What the player is almost surely worth at least."""
        return self.mu - _SIGMAS * self.sigma

    @property
    def rating(self) -> int:
        """`proven`, on a scale where a newcomer has 1000."""
        return round(1000 + 40 * self.proven)


_SETTLED = 2.0
BOTS: dict[Level, Skill] = {
    "easy": Skill(14, _SETTLED),
    "medium": Skill(23, _SETTLED),
    "hard": Skill(27, _SETTLED),
    "expert": Skill(30, _SETTLED),
}
HEADROOM = 7.5
"""How far above an even match beating bots can lift a player: 300 rating points."""


def after(table: Table, seat: int, skills: Sequence[Skill]) -> Skill:
    """A person's skill after a game, given every seat's before it."""
    old, places = skills[seat], outcomes.places(table, seat)
    sides, side = table.rules.sides, table.rules.side_of(seat)
    teams = [[_MODEL.rating(skills[n].mu, skills[n].sigma) for n in numbers] for numbers in sides]
    rated = _MODEL.rate(teams, ranks=list(places))[side][sides[side].index(seat)]
    # The model adds a little doubt with every game, which must not make a good result cost points.
    new = Skill(rated.mu, min(rated.sigma, old.sigma) if rated.mu >= old.mu else rated.sigma)

    partner = table.rules.partner_of(seat)
    if new.mu < old.mu and partner is not None and table.seats[partner].away and not table.seats[seat].away:
        return old

    matched = [sides[other] for other, place in enumerate(places) if other != side and place >= places[side]]
    if matched and all(table.seats[number].bot for numbers in matched for number in numbers):
        strongest = max(sum(skills[number].mu for number in numbers) for numbers in matched)
        even = strongest - (0 if partner is None else skills[partner].mu)
        return _capped(old, new, Skill(even + HEADROOM, _SETTLED))
    return new


def _capped(old: Skill, new: Skill, ceiling: Skill) -> Skill:
    """Fixed ratings alone are not enough: over endless wins mu creeps up and sigma down, without limit."""
    mu = min(new.mu, max(old.mu, ceiling.mu))
    return Skill(mu, max(new.sigma, (mu - max(old.proven, ceiling.proven)) / _SIGMAS))
