"""The choice of a card: each trait counts by its weight for each aim, and each aim by its stake."""

from random import Random

from bots.strategies.hard.stakes import Stakes, weigh
from bots.strategies.hard.table import Table
from bots.strategies.hard.traits import describe
from bots.strategies.hard.weights import WEIGHTS, dot, play_section
from games.engine import Card, SeatView


def _distinct_cards(table: Table) -> list[Card]:
    """The legal cards, less those that are as good as a lower one: nothing unseen lies between them."""
    pack, best = table.pack, table.best
    kinds = {
        (pack.suit[card], table.above(card), best and pack.beats(card, best.card)): card
        for card in reversed(table.view.legal.cards)
    }
    return list(kinds.values())


def _spare_partners_winner(table: Table, stakes: Stakes, cards: list[Card]) -> list[Card]:
    """A partner can rely on this: while tricks are wanted, one that it has won is not taken from it."""
    best = table.best
    if best is None or best.seat != table.partner or table.view.bids[best.seat] == 0:
        return cards
    led = table.pack.suit[table.trick[0].card]
    safe = all(table.can_beat(seat, best.card, led) < 0.15 for seat in table.to_play)
    if not safe or stakes.shed > stakes.make + stakes.set:
        return cards
    return [card for card in cards if not table.pack.beats(card, best.card)] or cards


def _take_wanted_trick(table: Table, stakes: Stakes, cards: list[Card]) -> list[Card]:
    """Last to play, a wanted trick that can be won by following suit is taken while it is there."""
    best = table.best
    if best is None or best.seat == table.partner or table.to_play or table.nils:
        return cards
    led = table.pack.suit[table.trick[0].card]
    if stakes.make + stakes.set <= 2 * stakes.shed:
        return cards
    return [card for card in table.pack.of_suit(cards, led) if table.pack.beats(card, best.card)] or cards


def rank_cards(view: SeatView) -> list[Card]:
    """The distinct legal cards, best first."""
    table = Table(view)
    cards = _distinct_cards(table)
    if len(cards) == 1:
        return cards
    ledger = weigh(table)
    cards = _spare_partners_winner(table, ledger.stakes, cards)
    cards = _take_wanted_trick(table, ledger.stakes, cards)
    by_aim = WEIGHTS[play_section(view)]
    weights: dict[str, float] = {}
    for aim, stake in ledger.stakes._asdict().items():
        if stake:
            for trait, weight in by_aim.get(aim, {}).items():
                weights[trait] = weights.get(trait, 0) + stake * weight
    return sorted(cards, key=lambda card: -dot(weights, describe(table, ledger, card)))


def choose_card(view: SeatView, rng: Random) -> Card:
    return rank_cards(view)[0]
