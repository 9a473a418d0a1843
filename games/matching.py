"""Who in the queue should sit with whom. Pure: `games.services.quick_match` holds the locks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from uuid import UUID

SEATS = 4
FIRST_REACH = 3.0
"""The gap in skill that is accepted at once. A new player's skill is 25, give or take 8."""
REACH_A_SECOND = 0.5
NEAREST = 8


@dataclass(frozen=True, slots=True)
class Party:
    """One player, or two who chose each other."""

    players: tuple[UUID, ...]
    skill: float
    waited: float


def tables(parties: Sequence[Party], blocks: Collection[frozenset[UUID]]) -> Iterator[list[UUID]]:
    """Full tables in seat order, those who have waited longest first. Nobody is in two."""
    waiting = sorted(parties, key=lambda party: -party.waited)
    for party in list(waiting):
        if party in waiting and (group := _group_around(party, waiting, blocks)):
            waiting = [other for other in waiting if other not in group]
            yield _seat(group)


def _group_around(
    party: Party, waiting: Sequence[Party], blocks: Collection[frozenset[UUID]]
) -> tuple[Party, ...] | None:
    others = [other for other in waiting if other is not party and _suit(party, other, blocks)]
    nearest = sorted(others, key=lambda other: abs(other.skill - party.skill))[:NEAREST]
    for count in range(1, SEATS):
        for rest in combinations(nearest, count):
            full = sum(len(each.players) for each in (party, *rest)) == SEATS
            if full and all(_suit(one, other, blocks) for one, other in combinations(rest, 2)):
                return party, *rest
    return None


def _suit(one: Party, other: Party, blocks: Collection[frozenset[UUID]]) -> bool:
    reach = FIRST_REACH + REACH_A_SECOND * max(one.waited, other.waited)
    return abs(one.skill - other.skill) <= reach and not any(
        frozenset((a, b)) in blocks for a in one.players for b in other.players
    )


def _seat(group: Sequence[Party]) -> list[UUID]:
    """Chosen partners sit opposite each other. Of four strangers, the best sits opposite the weakest."""
    alone = [
        party.players[0] for party in sorted(group, key=lambda party: party.skill) if len(party.players) == 1
    ]
    sides = [party.players for party in group if len(party.players) == 2]
    sides += [(alone[place], alone[-1 - place]) for place in range(len(alone) // 2)]
    return [side[place] for place in (0, 1) for side in sides]
