"""The expert departs from what a partner expects only for a clear gain."""

from math import inf

from bots.expert.finish import close_finish, conceding_bids
from bots.expert.position import position_of
from bots.strategies.basics import partner_chose_to_look
from bots.strategies.hard.customs import Custom, customs_broken, surprising_cards
from bots.strategies.hard.knowledge import Knowledge
from games.engine import Bid, BlindBid, Move, Play, SeatView

GAIN_NEEDED: dict[Custom | None, float] = {
    "leaves_nil_uncovered": 10,
    "trumps_partner": 10,
    "throws_top_card": 5,
    "ducks_sure_trick": 15,
    None: 1.5,
}
"""In points, over the best card that a partner expects."""
GAIN_TO_CONCEDE = 10
"""The same for a bid that cannot win a close finish unless a side is set or takes bags."""


def unexpected_bids(view: SeatView, best: Move) -> dict[Move, float]:
    """Each bid that would surprise a partner, with the points that it must gain. `best` is worth the most."""
    if view.legal.blind_bids and partner_chose_to_look(view):
        return dict.fromkeys(map(BlindBid, view.legal.blind_bids), inf)
    if isinstance(best, Bid) and close_finish(position := position_of(view), best.bid):
        return dict.fromkeys(map(Bid, conceding_bids(position)), GAIN_TO_CONCEDE)
    return {}


def unexpected_cards(view: SeatView) -> dict[Move, Custom | None]:
    """Each card that would surprise a partner, with the custom that it breaks if it breaks one."""
    if not view.legal.cards:
        return {}
    known = Knowledge(view)
    cards = dict.fromkeys(surprising_cards(known)) | customs_broken(known)
    return {Play(card): custom for card, custom in cards.items()}
