"""The expert departs from what a partner expects only for a clear gain."""

from bots.strategies.hard import customs
from bots.strategies.hard.customs import Custom
from bots.strategies.hard.knowledge import Knowledge
from games.engine import Card, SeatView

__all__ = ["GAIN_NEEDED", "Custom", "customs_broken"]

GAIN_NEEDED: dict[Custom, float] = {
    "leaves_nil_uncovered": 10,
    "trumps_partner": 10,
    "throws_top_card": 5,
    "ducks_sure_trick": 15,
}
"""In points, over the best card that keeps to the custom."""


def customs_broken(view: SeatView) -> dict[Card, Custom]:
    return customs.customs_broken(Knowledge(view))
