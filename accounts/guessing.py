"""Limits on guessing passwords that do not let a stranger lock a player out."""

import contextlib
from collections.abc import Iterator

from accounts import names
from accounts.throttles import Limit, Memory, RefundableLimit

ATTEMPTS_FROM_ADDRESS = Limit("logins", 200, 900)
FAILURES_FROM_ADDRESS = RefundableLimit("login failures", 10, 900)
FAILURES_FROM_STRANGERS = RefundableLimit("login failures anywhere", 100, 900)
FAMILIAR = Memory("logged in", 30 * 24 * 3600)


@contextlib.contextmanager
def login_attempt(login: str, address: str) -> Iterator[None]:
    """Raise `Throttled`, or run a block that raises if the password is wrong.

    Attempts are counted by what was typed and not by the account that it names, so the limits are the same
    for a name or an email that nobody has. Guesses from many addresses share one further limit, from which
    an address that the player has logged in from is exempt.
    """
    login = names.fold(login)
    pair = f"{address} {login}"
    limits = {FAILURES_FROM_ADDRESS: pair} | ({} if pair in FAMILIAR else {FAILURES_FROM_STRANGERS: login})
    ATTEMPTS_FROM_ADDRESS.spend(address)
    for limit, who in limits.items():
        limit.spend(who)
    yield
    for limit, who in limits.items():
        limit.refund(who)
    FAMILIAR.add(pair)
