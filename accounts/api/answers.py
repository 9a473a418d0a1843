"""What the account routes answer with."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated
from uuid import UUID

from accounts import models, tokens


@dataclass(slots=True)
class Player:
    """A player, as only they see themselves."""

    id: UUID
    name: str
    is_guest: bool
    is_bot: bool
    username: Annotated[str | None, "In lower case. A guest has none."]
    email: str
    email_verified: bool
    created_at: datetime
    play_forced_cards: bool


@dataclass(slots=True)
class Session:
    token: Annotated[str, "Shown this once. Send it as `Authorization: Bearer TOKEN`."]
    player: Player


@dataclass(slots=True)
class AuthOptions:
    sends_mail: Annotated[bool, "If not, only an admin can make a link to reset a password."]


@dataclass(slots=True)
class Token:
    id: Annotated[str, "Not a secret, and no part of the token."]
    created_at: datetime
    expires_at: Annotated[datetime, "Using the token moves this on."]
    current: Annotated[bool, "Whether this request was made with it."]


def player(account: models.Player) -> Player:
    return Player(*(getattr(account, field.name) for field in fields(Player)))


def session(account: models.Player, token: str) -> Session:
    return Session(token, player(account))


def tokens_of(account: models.Player, current: str) -> list[Token]:
    return [
        Token(each.key, each.created_at, each.expires_at, each.digest == current)
        for each in tokens.of(account)
    ]
