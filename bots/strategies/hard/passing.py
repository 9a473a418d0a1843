"""The two cards to pass after a blind nil."""

from itertools import combinations

from bots.strategies.hand import depths
from bots.strategies.hard.holdings import Holding, danger, likely_tricks
from games.engine import Card, SeatView
from games.engine.cards import SPADES


def choose_pass(view: SeatView) -> list[Card]:
    """The nil bidder keeps the safest hand it can. Its partner sends low side cards and keeps its cover."""
    pack = view.rules.pack

    def holdings(cards: list[Card]) -> list[Holding]:
        return [
            Holding(
                tuple([depth - place for place, depth in enumerate(held)]),
                len(pack.of_suit(pack.cards, suit)) - len(held),
                suit == SPADES,
            )
            for suit, held in depths(pack, cards).items()
        ]

    def risk(passed: tuple[Card, ...]) -> float:
        kept = holdings([card for card in view.hand if card not in passed])
        if view.bids[view.seat] == 0:
            return sum([danger(holding) * (1 + holding.trump) for holding in kept])
        sent = sum([danger(holding) + holding.trump * len(holding.above) for holding in holdings([*passed])])
        return 10 * sent - sum([likely_tricks(holding, True) for holding in kept])

    safest = min(combinations(view.legal.passes, view.legal.pass_size), key=risk)
    return list(safest)
