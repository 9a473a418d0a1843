"""The choice of a card: each trait counts by its weight for each aim, and each aim by its worth."""

from random import Random

from bots.strategies.basics import is_nil
from bots.strategies.hard.aims import Aims, priorities_of
from bots.strategies.hard.card_traits import card_traits
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.weights import WEIGHTS, play_section, weighted_sum
from games.engine import Card, SeatView


def _distinct_cards(known: Knowledge) -> list[Card]:
    """The legal cards, less those that are as good as a lower one: nothing unseen lies between them."""
    pack, winning = known.pack, known.winning
    kinds = {
        (pack.suit[card], known.unseen_above(card), winning and pack.beats(card, winning.card)): card
        for card in reversed(known.view.legal.cards)
    }
    return list(kinds.values())


def _spare_partners_winner(known: Knowledge, aims: Aims, cards: list[Card]) -> list[Card]:
    """While tricks are wanted, a trick that the partner has all but won is never taken from it."""
    winning = known.winning
    if winning is None or winning.seat != known.partner or is_nil(known.view, winning.seat):
        return cards
    led = known.pack.suit[known.trick[0].card]
    safe = all(known.can_beat(seat, winning.card, led) < 0.15 for seat in known.to_play)
    if not safe or aims.shed > aims.make + aims.set:
        return cards
    return [card for card in cards if not known.pack.beats(card, winning.card)] or cards


def _take_wanted_trick(known: Knowledge, aims: Aims, cards: list[Card]) -> list[Card]:
    """Last to play, a wanted trick that can be won by following suit is taken while it is there."""
    winning = known.winning
    if winning is None or winning.seat == known.partner or known.to_play or known.nils:
        return cards
    led = known.pack.suit[known.trick[0].card]
    if aims.make + aims.set <= 2 * aims.shed:
        return cards
    return [card for card in known.pack.of_suit(cards, led) if known.pack.beats(card, winning.card)] or cards


def rank_cards(view: SeatView) -> list[Card]:
    """The distinct legal cards, best first."""
    known = Knowledge(view)
    cards = _distinct_cards(known)
    if len(cards) == 1:
        return cards
    priorities = priorities_of(known)
    cards = _spare_partners_winner(known, priorities.aims, cards)
    cards = _take_wanted_trick(known, priorities.aims, cards)
    by_aim = WEIGHTS[play_section(view)]
    weights: dict[str, float] = {}
    for aim, worth in priorities.aims._asdict().items():
        if worth:
            for trait, weight in by_aim.get(aim, {}).items():
                weights[trait] = weights.get(trait, 0) + worth * weight
    return sorted(cards, key=lambda card: -weighted_sum(weights, card_traits(known, priorities, card)))


def choose_card(view: SeatView, rng: Random) -> Card:
    return rank_cards(view)[0]
