"""The two-player draw: keep the top card if it is worth more than the unseen card behind it."""

from statistics import fmean

from bots.strategies.hard.holdings import HONOURS
from games.engine import Card, SeatView
from games.engine.cards import SPADES


def keeps(view: SeatView, card: Card) -> bool:
    pack = view.rules.pack
    seen = {*view.hand, *view.discards, card}
    unseen = [each for each in pack.cards if each not in seen]

    def tricks(card: Card) -> float:
        above = sum([pack.beats(each, card) for each in pack.of_suit(unseen, pack.suit[card])])
        honour = HONOURS[above] if above < len(HONOURS) else 0
        return 0.6 + 0.4 * honour if pack.suit[card] == SPADES else 0.8 * honour

    return tricks(card) >= fmean(map(tricks, unseen))
