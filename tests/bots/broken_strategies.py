"""In a module of their own so that a thinking process can import them without Django."""

from games.engine import Bid


def raises(view, rng):
    raise RuntimeError("No idea.")


def never_returns(view, rng):
    while True:
        pass


def cheats(view, rng):
    return Bid(99)
