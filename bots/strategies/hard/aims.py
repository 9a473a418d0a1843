"""How much each aim of play is worth in the trick in progress."""

from functools import lru_cache
from itertools import pairwise
from math import exp
from typing import NamedTuple

from bots.strategies.hard.holdings import likely_tricks
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.outlook import Outlook, imagined_tricks


class Aims(NamedTuple):
    """Each aim's worth, in the units of `Outlook.worth`."""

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
    """Keep high cards to protect it later, because the partner has already ducked this trick."""
    attack: float
    """Break an opponent's nil."""
    support: float
    """Leave to the partner the tricks that its bid needs, because a nil bidder's own do not count."""


class Priorities(NamedTuple):
    aims: Aims
    nils: dict[int, float]
    """By seat, the worth of each nil that still stands."""
    rivals: dict[int, float]
    """In cutthroat, what it costs if each rival takes this trick. It costs most if the leader does."""


def priorities_of(known: Knowledge) -> Priorities:
    view = known.view
    rules, seat, bids, won = view.rules, view.seat, view.bids, view.tricks_won
    outlook = Outlook.of(view)
    nil_tricks = tuple([won[each] if rules.is_nil(bid) else 0 for each, bid in enumerate(bids)])
    left = len(view.hand)
    expected = _expected_tricks(known)

    def swings(side: int) -> list[tuple[int, float]]:
        """For each total that `side` may reach without this trick: its chance, times what one more adds."""
        seats = rules.sides[side]
        taken = sum([won[each] for each in seats])
        mean = sum([expected[each] for each in seats]) * (left - 1) / left
        one_more = _worth_of_one_more(outlook, bids, nil_tricks, side)
        chances = _trick_chances(round(mean, 1), left)
        return [(taken + more, chance * one_more[taken + more]) for more, chance in chances]

    ours = rules.sides[outlook.side]
    needed = sum([bids[each] or 0 for each in ours])
    if rules.failed_nil_tricks != "help_partner":
        needed += sum([nil_tricks[each] for each in ours])
    make = set_ = shed = 0.0
    # The trick is either a bag, or needed for the bid, or wanted only to keep it from the opponents.
    for total, swing in swings(outlook.side):
        if swing < 0:
            shed -= swing
        elif total < needed or bids[seat] is None:
            make += swing
        else:
            set_ += swing

    rivals = {}
    if known.partner is None:
        rivals = {rival: -sum([swing for _, swing in swings(rival)]) for rival in known.others}
        set_ += max(sum(rivals.values()), 0) / len(rivals)

    nils = {each: _nil_worth(outlook, bids, nil_tricks, each) for each in known.nils}
    nil, cover = nils.get(seat, 0), 0 if known.partner is None else nils.get(known.partner, 0)
    # A nil bidder's own tricks do not make the side's bid, unless it has failed and the rules count them.
    leaves_it_to_partner = rules.is_nil(bids[seat]) and (
        seat in nils or rules.failed_nil_tricks != "help_partner"
    )
    attack = sum([swing for each, swing in nils.items() if each not in ours])
    partner_ducked = known.winning is not None and known.partner not in (known.winning.seat, *known.to_play)
    aims = Aims(
        make=make * (not leaves_it_to_partner),
        set=set_,
        shed=shed,
        nil=nil,
        cover=cover * (not partner_ducked),
        reserve=cover * partner_ducked,
        attack=attack,
        support=make * leaves_it_to_partner,
    )
    return Priorities(aims, nils, rivals)


def _expected_tricks(known: Knowledge) -> dict[int, float]:
    """The tricks that each seat is likely to add: its own by its cards, the others' by their bids."""
    view = known.view
    left = len(view.hand)
    mine = min(sum([likely_tricks(holding, known.trumps_out) for holding in known.holdings.values()]), left)
    if view.rules.players == 2:
        mine += (left - mine) / 5  # with only one rival, low cards win too
    if view.seat in known.nils:
        mine = 0
    claims = {
        seat: max((view.bids[seat] or 0) - view.tricks_won[seat], 0) + left / 8 * (seat not in known.nils)
        for seat in known.others
    }
    scale = (left - mine) / (sum(claims.values()) or 1)
    return {seat: claim * scale for seat, claim in claims.items()} | {view.seat: mine}


@lru_cache(maxsize=4096)
def _trick_chances(mean: float, left: int) -> tuple[tuple[int, float], ...]:
    """The chance of taking each number of the tricks after this one."""
    deviation = 0.6 + 0.14 * left
    odds = [exp(-(((more - mean) / deviation) ** 2) / 2) for more in range(left)]
    total = sum(odds)
    return tuple([(more, each / total) for more, each in enumerate(odds)])


@lru_cache(maxsize=1024)
def _worth_of_one_more(
    outlook: Outlook, bids: tuple[int | None, ...], nil_tricks: tuple[int, ...], side: int
) -> list[float]:
    """For each total of tricks, what one more for `side` is worth to the side whose outlook it is."""
    rules = outlook.rules
    worth = [
        outlook.worth(bids, imagined_tricks(rules, bids, nil_tricks, side, total))
        for total in range(rules.hand_size + 1)
    ]
    return [after - before for before, after in pairwise(worth)]


@lru_cache(maxsize=1024)
def _nil_worth(
    outlook: Outlook, bids: tuple[int | None, ...], nil_tricks: tuple[int, ...], seat: int
) -> float:
    """The difference between one nil made and failed, if every other bid is made."""
    tricks = [bid or taken for bid, taken in zip(bids, nil_tricks, strict=True)]
    made = outlook.worth(bids, tricks)
    tricks[seat] = 1
    return abs(made - outlook.worth(bids, tricks))
