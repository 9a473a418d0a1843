"""Every deal of a game, derived from its secret. docs/fair-deals.md states the method for verifiers."""

import hashlib
import hmac

from games.engine.cards import Card
from games.engine.rules import Rules


def commitment(secret: str) -> str:
    """What is published before the first deal: it fixes the secret and reveals nothing of it."""
    return hashlib.sha256(secret.encode()).hexdigest()


def _draw(secret: str, label: str) -> bytes:
    return hmac.digest(secret.encode(), label.encode(), "sha256")


def fraction(secret: str, label: str) -> float:
    """A number from 0 to 1 that nobody can foresee without the secret."""
    return _draw(secret, label)[0] / 255


def first_dealer(rules: Rules, secret: str) -> int:
    return min(range(rules.players), key=lambda seat: _draw(secret, f"dealer:{seat}"))


def shuffle(rules: Rules, secret: str, round_number: int, redeals: int = 0) -> tuple[Card, ...]:
    """The pack, top card first. Sorting by independent 256-bit draws makes every order equally likely."""
    name = f"{round_number}.{redeals}" if redeals else round_number
    return tuple(sorted(rules.pack.cards, key=lambda card: _draw(secret, f"{name}:{card}")))


def deal(rules: Rules, secret: str, round_number: int, redeals: int = 0) -> tuple[tuple[Card, ...], ...]:
    """Each seat's hand."""
    shuffled = shuffle(rules, secret, round_number, redeals)
    return tuple(rules.pack.sorted(shuffled[seat :: rules.players]) for seat in range(rules.players))
