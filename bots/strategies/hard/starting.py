"""The weights that common sense gives. Fitting starts here, and where self-play says little, they stand."""

from bots.strategies.hard.weights import Section

_TO_TAKE_TRICKS = {
    "wins": 0.5,
    "partner_wins": 0.5,
    "partner_may_rescue": 0.25,
    "partner_trumps": 0.15,
    "overtakes_partner": -0.05,
    "side_winners_spent": -0.4,
    "spade_winners_spent": -0.35,
    "side_height": -0.06,
    "spade_height": -0.06,
    "prepares_ruff": 0.08,
    "side_master": 0.11,
    "draws_trumps": 0.12,
    "forces_trump": 0.1,
}
CARDS: Section = {
    "make": _TO_TAKE_TRICKS,
    "set": _TO_TAKE_TRICKS,
    "shed": {"wins": -0.4, "partner_wins": -0.4, "side_danger_shed": 0.3, "spade_danger_shed": 0.35},
    "nil": {"breaks_own_nil": -0.6, "side_danger_shed": 0.25, "spade_danger_shed": 0.3, "side_height": 0.02},
    "cover": {"breaks_partners_nil": -0.6, "room_for_partner": 0.08, "side_height": -0.02},
    "reserve": {"side_height": -0.02, "spade_height": -0.02},
    "attack": {"breaks_rivals_nil": 0.6, "room_for_rival": -0.03},
    "support": {"partner_wins": 0.3},
}
BIDS: Section = {
    "tricks": {"base": 0.5, "spade_winners": 1, "side_winners": 1},
    "nil": {"base": 2, "spade_danger": -1.5, "spade_height": -1, "side_danger": -2, "worst_side_danger": -1},
    "shape": {"doubt": 0.6, "overtrick": 1, "spare_beside_nil": 1},
}
