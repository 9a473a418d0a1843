"""The supply of minibatches, from self-play in this process or in others that share its nets."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import cycle
from multiprocessing.connection import Connection

import torch

from bots.training.experience import Experience
from bots.training.selfplay import SelfPlay

# The number of players in each minibatch, over and over.
SEATS_IN_TURN = (*(2, 4, 4) * 6, 3, 4)

NewSelfPlay = Callable[[int, int], SelfPlay]
"""Takes the number of players and a number that no other call has."""


@contextmanager
def minibatches(new_self_play: NewSelfPlay, size: int, actors: int) -> Iterator[Iterator[Experience]]:
    """An endless supply. One of the `actors` has games for two, one for three and the rest for four."""
    sources: dict[int, list[Callable[[], Experience]]] = {seats: [] for seats in SEATS_IN_TURN}
    with ExitStack() as stack:
        for number, seats in enumerate((2, 3, *[4] * max(actors - 2, 1))):
            new = partial(new_self_play, seats, number)
            sources[seats].append(stack.enter_context(_actor(new)) if actors else new().play)
        streams = {seats: _stream(each, size) for seats, each in sources.items()}
        yield (next(streams[seats]) for seats in cycle(SEATS_IN_TURN))


def _stream(sources: list[Callable[[], Experience]], size: int) -> Iterator[Experience]:
    for play in cycle(sources):
        yield from play().minibatches(size)


@contextmanager
def _actor(new_self_play: Callable[[], SelfPlay]) -> Iterator[Callable[[], Experience]]:
    spawn = torch.multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=_act, args=(new_self_play, theirs), daemon=True)
    process.start()
    theirs.close()

    def receive() -> Experience:
        try:
            experience: Experience = ours.recv()
        except EOFError:
            raise RuntimeError("A self-play process has stopped. Run the command again to resume.") from None
        ours.send("play on")
        return experience

    try:
        yield receive
    finally:
        process.kill()
        process.join()


def _act(new_self_play: Callable[[], SelfPlay], learner: Connection) -> None:
    """Stays one round ahead of the learner, and ends when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    self_play = new_self_play()
    with suppress(EOFError, ConnectionError):
        while True:
            learner.send(self_play.play())
            learner.recv()
