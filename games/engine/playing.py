"""A game from state to state, for a caller that keeps no log."""

from games.engine.decider import decide, replay, start
from games.engine.moves import Move, Pass, Play
from games.engine.notation import parse_card
from games.engine.rules import Rules
from games.engine.state import State


def new_game(rules: Rules, secret: str | int) -> State:
    """A game after its first deal. The secret fixes every deal."""
    if not isinstance(rules, Rules):
        raise TypeError(f'Give rules, such as Rules.of() or PRESETS["quick"].rules(), not {rules!r}.')
    state = State.new(rules, str(secret))
    return replay(state, start(state))


def after(state: State, *moves: Move) -> State:
    """The game after moves, each by the seat then on turn. An illegal one raises a `Refusal`.

    >>> from games.engine import Bid
    >>> after(new_game(Rules.of(), "secret"), Bid(3), Bid(3)).round.bids.count(3)
    2
    """
    for move in moves:
        # With nobody on turn, any seat is told that the game is over.
        state = replay(state, decide(state, state.turn or 0, _as_meant(move)))
    return state


def _as_meant(move: Move) -> Move:
    """A caller may write a card as people do, and the decider takes only the engine's spelling."""
    match move:
        case Play(card):
            return Play(parse_card(str(card)))
        case Pass(cards):
            return Pass(frozenset(parse_card(str(card)) for card in cards))
    if not isinstance(move, Move):
        raise TypeError(f'Give a move, such as Bid(3) or Play("AS"), not {move!r}.')
    return move
