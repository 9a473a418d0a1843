"""A strong player that does not search: it works out what each aim is worth, and weighs each move once."""

from bots.strategies.basics import Style
from bots.strategies.hard import bidding, blind, drawing, passing, play

choose = Style(
    bidding.choose_bid,
    play.choose_card,
    drawing.keeps,
    blind.calls_redeal,
    blind.choose_blind,
    passing.choose_pass,
)
