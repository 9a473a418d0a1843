"""The rules of Spades: pure, immutable, and built on the standard library and `core`'s errors alone.

`decide` judges a move and gives its events, `evolve` applies one, and `view` shows a seat its part.
"""

from games.engine.cards import Card, Played
from games.engine.decider import decide, replay, start
from games.engine.legality import legal
from games.engine.moves import Bid, Blind, BlindBid, Draw, Legal, Move, Pass, Play, Redeal
from games.engine.playing import after, new_game
from games.engine.presets import PRESETS
from games.engine.rules import Mode, Rules
from games.engine.state import State, evolve
from games.engine.visibility import SPECTATOR, SeatView, view, view_event
from spades_api.core.errors import Refusal

__all__ = [
    "PRESETS",
    "SPECTATOR",
    "Bid",
    "Blind",
    "BlindBid",
    "Card",
    "Draw",
    "Legal",
    "Mode",
    "Move",
    "Pass",
    "Play",
    "Played",
    "Redeal",
    "Refusal",
    "Rules",
    "SeatView",
    "State",
    "after",
    "decide",
    "evolve",
    "legal",
    "new_game",
    "replay",
    "start",
    "view",
    "view_event",
]
