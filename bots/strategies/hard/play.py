"""The choice of a card: each trait counts by its weight for each aim, and each aim by its worth."""

from random import Random

from bots.endings import best_sound_card
from bots.strategies.hard.aims import priorities_of
from bots.strategies.hard.card_traits import card_traits
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.manners import well_mannered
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


def rank_cards(view: SeatView) -> list[Card]:
    """The distinct legal cards that are good manners, best first."""
    known = Knowledge(view)
    cards = _distinct_cards(known)
    if len(cards) == 1:
        return cards
    priorities = priorities_of(known)
    cards = well_mannered(known, priorities.aims, cards)
    if len(cards) == 1:
        return cards
    by_aim = WEIGHTS[play_section(view)]
    weights: dict[str, float] = {}
    for aim, worth in priorities.aims._asdict().items():
        if worth:
            for trait, weight in by_aim.get(aim, {}).items():
                weights[trait] = weights.get(trait, 0) + worth * weight
    return sorted(cards, key=lambda card: -weighted_sum(weights, card_traits(known, priorities, card)))


def choose_card(view: SeatView, rng: Random) -> Card:
    return best_sound_card(view, rank_cards(view))
