"""The ways in which the rules say no. Each has a stable code and a sentence for the player."""


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class WrongState(Refusal):
    """Not now: it is another seat's turn, another phase, or the game is over."""


class AgainstRules(Refusal):
    """A move that the rules forbid, or rules that cannot be played."""
