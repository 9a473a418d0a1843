"""A game from state to state, for a caller that keeps no log."""

from games.engine.decider import decide, replay, start
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.state import State


def new_game(rules: Rules, secret: str) -> State:
    """A game after its first deal. The secret fixes every deal."""
    state = State.new(rules, secret)
    return replay(state, start(state))


def after(state: State, *moves: Move) -> State:
    """The game after moves, each by the seat then on turn. An illegal one raises a `Refusal`.

    >>> from games.engine import Bid
    >>> after(new_game(Rules.of(), "secret"), Bid(3), Bid(3)).round.bids.count(3)
    2
    """
    for move in moves:
        # With nobody on turn, any seat is told that the game is over.
        state = replay(state, decide(state, state.turn or 0, move))
    return state
