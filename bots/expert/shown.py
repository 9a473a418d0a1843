"""What a seat's play has shown everyone. Each kind is a hand: four masks."""

import numpy as np

from bots.expert import masks
from bots.expert.masks import NO_CARD, SUITS, WHOLE_SUIT, Array, depth_of, suit_of

PLAYED = 0
LED = 1
DISCARDED = 2
"""The cards that it played when it could not follow suit, trumps included."""
LACKS = 3
"""The whole of each suit that it failed to follow."""
WINNERS_DECLINED = 4
"""Cards that would have taken a trick that it lost. It probably does not hold them."""
LOSERS_SKIPPED = 5
"""Cards that would have lost too, but are higher than the loser that it played."""
KINDS_SHOWN = 6


def shown_by(card: Array, suit_led: Array, winning: Array) -> Array:
    """What playing a card tells the other seats, given the suit led and the card that was winning."""
    played, suit = masks.as_hand(card), suit_of(card)
    off_suit, loses = (suit != suit_led)[:, None], ~masks.beats(card, winning)[:, None]
    is_led = suit_led[:, None] == SUITS
    losers = np.where(suit == suit_of(winning), masks.below(depth_of(winning)), WHOLE_SUIT)
    higher_losers = masks.above(depth_of(card)) & losers
    # A seat that follows suit had only that suit to choose from, and one that does not had only the others.
    might_have_played = is_led ^ off_suit
    shown = np.zeros((len(card), KINDS_SHOWN, 4), np.int32, like=card)
    shown[:, PLAYED] = played
    shown[:, LED] = played * (winning == NO_CARD)[:, None]
    shown[:, DISCARDED] = played * off_suit
    shown[:, LACKS] = WHOLE_SUIT * (is_led & off_suit)
    shown[:, WINNERS_DECLINED] = masks.cards_that_beat(winning) * (loses & might_have_played)
    shown[:, LOSERS_SKIPPED] = higher_losers[:, None] * (loses & (played != 0))
    return shown
