"""What `hard` does whatever its weights say. Each rule narrows the cards, and never to none."""

from bots.strategies.basics import is_nil
from bots.strategies.hard.aims import Aims
from bots.strategies.hard.customs import customs_broken
from bots.strategies.hard.knowledge import Knowledge
from games.engine import Card
from games.engine.cards import SPADES
from games.engine.scoring import contracts

PLAIN_RISK = 0.15
"""A chance that a player at the table would notice."""


def well_mannered(known: Knowledge, aims: Aims, cards: list[Card]) -> list[Card]:
    broken = customs_broken(known)
    cards = [card for card in cards if card not in broken] or cards
    if known.view.seat in known.nils or not known.winning:
        return cards
    best, led = known.winning.card, known.pack.suit[known.trick[0].card]
    cards = _cover_high_enough(known, best, led, cards)
    if known.winning.seat == known.partner:
        return _spare_partners_winner(known, aims, best, led, cards) or cards
    return cards if known.winning.seat in known.nils else _take_last(known, aims, best, led, cards) or cards


def _cover_high_enough(known: Knowledge, best: Card, led: str, cards: list[Card]) -> list[Card]:
    """Ahead of a partner's nil, no card is played that leaves it plainly more at risk than another would."""
    partner = known.partner
    if partner is None or partner not in known.nils or partner not in known.to_play:
        return cards
    risks = [known.must_beat(partner, card if known.pack.beats(card, best) else best, led) for card in cards]
    return [card for card, risk in zip(cards, risks, strict=True) if risk < min(risks) + PLAIN_RISK]


def _spare_partners_winner(
    known: Knowledge, aims: Aims, best: Card, led: str, cards: list[Card]
) -> list[Card]:
    """While tricks are wanted, a trick that the partner has all but won is never taken from it."""
    safe = all(known.can_beat(seat, best, led) < PLAIN_RISK for seat in known.to_play)
    if not safe or is_nil(known.view, known.partner) or aims.shed > aims.make + aims.set:
        return cards
    return [card for card in cards if not known.pack.beats(card, best)]


def _take_last(known: Knowledge, aims: Aims, best: Card, led: str, cards: list[Card]) -> list[Card]:
    """Last to play, it takes a trick that the bid needs, and follows suit to take one that is wanted."""
    if known.to_play:
        return cards
    view, winners = known.view, [card for card in cards if known.pack.beats(card, best)]
    contract = contracts(view.rules, view.bids, view.tricks_won)[view.rules.side_of(view.seat)]
    # A top spade is a trick whenever it is played.
    in_hand = known.holdings[SPADES].above.count(0)
    if view.seat in contract.seats and in_hand < (contract.bid or 0) - contract.tricks <= len(view.hand):
        return winners
    if known.nils or aims.make + aims.set <= 2 * aims.shed:
        return cards
    return list(known.pack.of_suit(winners, led))
