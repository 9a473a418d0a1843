"""The expert departs from what a partner expects only for a clear gain."""

from bots.strategies.hard.customs import Custom, customs_broken, surprising_cards
from bots.strategies.hard.knowledge import Knowledge
from games.engine import Move, Play, SeatView

GAIN_NEEDED: dict[Custom | None, float] = {
    "leaves_nil_uncovered": 10,
    "trumps_partner": 10,
    "throws_top_card": 5,
    "ducks_sure_trick": 15,
    None: 1.5,
}
"""In points, over the best card that a partner expects."""


def unexpected_moves(view: SeatView) -> dict[Move, Custom | None]:
    """Each card that would surprise a partner, with the custom that it breaks if it breaks one."""
    if not view.legal.cards:
        return {}
    known = Knowledge(view)
    cards = dict.fromkeys(surprising_cards(known)) | customs_broken(known)
    return {Play(card): custom for card, custom in cards.items()}
