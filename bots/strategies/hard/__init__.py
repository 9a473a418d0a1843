"""A strong player."""

from bots.strategies import medium
from bots.strategies.basics import Style

choose = Style(medium.bid, medium.play)
