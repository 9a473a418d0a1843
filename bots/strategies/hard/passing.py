"""The cards to pass between a nil bidder and its partner."""

from bots.strategies.basics import is_nil
from bots.strategies.hard.holdings import Holding, danger, likely_tricks, safest_pass, splits
from bots.strategies.hard.knowledge import Knowledge
from games.engine import Card, SeatView
from games.engine.cards import SPADES

SHORT_SUIT = 0.05


def choose_pass(view: SeatView) -> list[Card]:
    """The nil bidder keeps the safest hand it can. Its partner sends low side cards and keeps its cover."""
    known, size = Knowledge(view), view.legal.pass_size
    offered = {
        suit: [card for card in cards if card in view.legal.passes] for suit, cards in known.cards.items()
    }
    lengths = {suit: len(cards) for suit, cards in offered.items()}
    if is_nil(view, view.seat):
        counts = safest_pass(known.holdings, splits(lengths, size), view.rules.first_trick == "lowest_clubs")
        return [card for suit, count in counts.items() for card in offered[suit][:count]]

    def cost(suit: str, count: int) -> float:
        above, unseen, trump, share = known.holdings[suit]
        keep = len(above) - count
        kept = Holding(above[:keep], unseen + count, trump, share)
        sent = Holding(tuple([each + keep for each in above[keep:]]), unseen + keep, trump, share)
        # A short suit lets it trump to cover.
        shortness = SHORT_SUIT * max(3 - keep, 0) * (not trump) * min(len(known.cards[SPADES]), 3)
        return 10 * (danger(sent) + trump * count) - likely_tricks(kept, True) - shortness

    counts = min(splits(lengths, size), key=lambda counts: sum([cost(*each) for each in counts.items()]))
    return [card for suit, count in counts.items() for card in offered[suit][::-1][:count]]
