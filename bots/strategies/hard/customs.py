"""What a partner expects. `hard` always keeps these customs, and the expert unless it sees a clear gain."""

from typing import Literal, TypeAlias

from bots.strategies.hard.knowledge import Knowledge
from games.engine import Card
from games.engine.cards import SPADES
from games.engine.scoring import contracts

Custom: TypeAlias = Literal["leaves_nil_uncovered", "trumps_partner", "throws_top_card", "ducks_sure_trick"]
"""Each is named for the card that breaks it."""

SURE = 0.25
"""A top card is a sure winner unless a rival who is still to play is this likely to trump it."""
NIL_IN_DANGER = 0.2
"""A nil needs cover when it is this likely to be forced over the card that is winning."""


def customs_broken(known: Knowledge) -> dict[Card, Custom]:
    """The legal cards that break a custom which another card keeps."""
    view, cards = known.view, known.view.legal.cards
    breaking: dict[Custom, list[Card]] = {"leaves_nil_uncovered": _leaving_nil_uncovered(known)}
    contract = contracts(view.rules, view.bids, view.tricks_won)[view.rules.side_of(view.seat)]
    needed = len(view.hand) if contract.bid is None else contract.bid - contract.tricks
    if 0 < needed <= len(view.hand) and view.seat in contract.seats and view.seat not in known.nils:
        breaking["trumps_partner"] = _trumping_partner(known) if known.partner in contract.seats else []
        breaking["throws_top_card"] = _throwing_top_card(known)
        breaking["ducks_sure_trick"] = _ducking_sure_trick(known, needed)
    return {card: name for name, bad in reversed(breaking.items()) if len(bad) < len(cards) for card in bad}


def _leaving_nil_uncovered(known: Knowledge) -> list[Card]:
    winning, partner = known.winning, known.partner
    if winning is None or partner is None or partner not in known.nils or known.view.seat in known.nils:
        return []
    if winning.seat == partner:
        return _losers(known)
    led = known.pack.suit[known.trick[0].card]
    if partner not in known.to_play or known.must_beat(partner, winning.card, led) < NIL_IN_DANGER:
        return []
    return _losers(known)


def _trumping_partner(known: Knowledge) -> list[Card]:
    winning = known.winning
    if winning is None or winning.seat != known.partner or known.partner in known.nils:
        return []
    if known.pack.suit[known.trick[0].card] == SPADES or not _is_sure(known, winning.card):
        return []
    spades = known.pack.of_suit(known.view.legal.cards, SPADES)
    return list(spades) if len(spades) < len(known.view.legal.cards) else []


def _throwing_top_card(known: Knowledge) -> list[Card]:
    """Only where a lesser card would lose the trick as well."""
    losers = _losers(known)
    tops = [card for card in losers if not known.unseen_above(card)]
    return [card for card in tops if known.unseen[known.pack.suit[card]]] if len(tops) < len(losers) else []


def _ducking_sure_trick(known: Knowledge, needed: int) -> list[Card]:
    """Only the trick that makes the bid, and not while the top spade in hand will make it later."""
    winning, cards = known.winning, known.view.legal.cards
    if needed > 1 or (winning and winning.seat == known.partner) or known.nils:
        return []
    if any(not known.unseen_above(card) for card in known.cards[SPADES]):
        return []
    losers = _losers(known)
    sure = [card for card in cards if card not in losers and _is_sure(known, card)]
    return [card for card in cards if card not in sure]


def _losers(known: Knowledge) -> list[Card]:
    winning = known.winning
    return [card for card in known.view.legal.cards if winning and not known.pack.beats(card, winning.card)]


def _is_sure(known: Knowledge, card: Card) -> bool:
    """Whether a card that is winning the trick will hold against the rivals who are still to play."""
    led = known.pack.suit[known.trick[0].card if known.trick else card]
    rivals = [seat for seat in known.to_play if seat != known.partner]
    risk = sum(known.can_beat(seat, card, led) for seat in rivals)
    return not risk or (risk < SURE and not known.unseen_above(card))
