"""What rides on the trick in progress: how much each aim of play is worth right now."""

from functools import lru_cache
from itertools import pairwise
from math import exp
from typing import NamedTuple

from bots.strategies.hard.holdings import winners
from bots.strategies.hard.outlook import Standing, imagine
from bots.strategies.hard.table import Table


class Stakes(NamedTuple):
    """Each aim's worth, in the units of `outlook`."""

    make: float
    """Take tricks, because the side's bid needs them."""
    set: float
    """Take tricks, because the opponents need them."""
    shed: float
    """Lose tricks, because they would be bags."""
    nil: float
    """Keep its own nil."""
    cover: float
    """Protect the partner's nil in this trick."""
    reserve: float
    """Keep high cards to protect it later, because it has already ducked this trick."""
    attack: float
    """Break an opponent's nil."""
    support: float
    """Leave to the partner the tricks that its bid needs, because a nil bidder's own do not count."""


class Ledger(NamedTuple):
    stakes: Stakes
    nils: dict[int, float]
    """For each standing nil, how much hangs on it."""
    rivals: dict[int, float]
    """With several rivals, what it costs that each takes this trick. The leader's cost the most."""


def weigh(table: Table) -> Ledger:
    view = table.view
    rules, seat, bids, won = view.rules, view.seat, view.bids, view.tricks_won
    standing = Standing.of(view)
    nil_tricks = tuple([won[each] if bid == 0 else 0 for each, bid in enumerate(bids)])
    left = len(view.hand)
    expected = _expected_tricks(table)

    def swings(side: int) -> list[tuple[int, float]]:
        """For each total on which `side` may end without this trick, its chance times the trick's worth."""
        seats = rules.sides[side]
        taken = sum([won[each] for each in seats])
        mean = sum([expected[each] for each in seats]) * (left - 1) / left
        steps = _steps(standing, bids, nil_tricks, side)
        return [(taken + more, odds * steps[taken + more]) for more, odds in _spread(round(mean, 1), left)]

    ours = rules.sides[standing.side]
    needed = sum([bids[each] or 0 for each in ours])
    if rules.failed_nil_tricks != "help_partner":
        needed += sum([nil_tricks[each] for each in ours])
    make = set_ = shed = 0.0
    for total, swing in swings(standing.side):
        if swing < 0:
            shed -= swing
        elif total < needed or bids[seat] is None:
            make += swing
        else:
            set_ += swing

    rivals = {}
    if table.partner is None:
        rivals = {rival: -sum([swing for _, swing in swings(rival)]) for rival in table.others}
        set_ += max(sum(rivals.values()), 0) / len(rivals)

    nils = {each: _nil_swing(standing, bids, nil_tricks, each) for each in table.nils}
    nil, cover = nils.get(seat, 0), 0 if table.partner is None else nils.get(table.partner, 0)
    idle = bids[seat] == 0 and (seat in nils or rules.failed_nil_tricks != "help_partner")
    attack = sum([swing for each, swing in nils.items() if each not in ours])
    ducked = table.best is not None and table.partner not in (table.best.seat, *table.to_play)
    stakes = Stakes(
        make * (not idle), set_, shed, nil, cover * (not ducked), cover * ducked, attack, make * idle
    )
    return Ledger(stakes, nils, rivals)


def _expected_tricks(table: Table) -> dict[int, float]:
    """The tricks that each seat is likely to add: its own by its cards, the others' by their bids."""
    view = table.view
    left = len(view.hand)
    mine = min(sum([winners(holding, table.trumps_out) for holding in table.holdings.values()]), left)
    if view.seat in table.nils:
        mine = 0
    claims = {
        seat: max((view.bids[seat] or 0) - view.tricks_won[seat], 0) + left / 8 * (seat not in table.nils)
        for seat in table.others
    }
    scale = (left - mine) / (sum(claims.values()) or 1)
    return {seat: claim * scale for seat, claim in claims.items()} | {view.seat: mine}


@lru_cache(maxsize=4096)
def _spread(mean: float, left: int) -> tuple[tuple[int, float], ...]:
    """The chance of taking each number of the tricks after this one."""
    doubt = 0.6 + 0.14 * left
    odds = [exp(-(((more - mean) / doubt) ** 2) / 2) for more in range(left)]
    total = sum(odds)
    return tuple([(more, each / total) for more, each in enumerate(odds)])


@lru_cache(maxsize=1024)
def _steps(
    standing: Standing, bids: tuple[int | None, ...], nil_tricks: tuple[int, ...], side: int
) -> list[float]:
    """For each total of tricks, what one more for `side` is worth to the side of `standing`."""
    rules = standing.rules
    worth = [
        standing.worth(bids, imagine(rules, bids, nil_tricks, side, total))
        for total in range(rules.hand_size + 1)
    ]
    return [after - before for before, after in pairwise(worth)]


@lru_cache(maxsize=1024)
def _nil_swing(
    standing: Standing, bids: tuple[int | None, ...], nil_tricks: tuple[int, ...], seat: int
) -> float:
    """What hangs on one nil, if every other bid is made."""
    tricks = [bid or taken for bid, taken in zip(bids, nil_tricks, strict=True)]
    made = standing.worth(bids, tricks)
    tricks[seat] = 1
    return abs(made - standing.worth(bids, tricks))
