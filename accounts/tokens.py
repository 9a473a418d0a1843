"""Bearer tokens: giving them out, reading them and taking them back. Only their hashes are stored."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta

from django.db import connections
from django.db.models import F, Q, QuerySet

from accounts import roster, signals
from accounts.models import Player, Token
from spades_api.core import clock

LIFE = timedelta(days=365)
RENEW_EVERY = timedelta(days=1)
"""A token in use gets its whole life back this often, so its expiry also tells when it was last used."""
MAX_TOKENS = 100

# Every request runs this, and building it with the ORM costs several times what running it does.
_LOOKUP = """/* hot */
    SELECT player.id, player.name, player.is_guest, player.is_bot, player.is_active, token.expires_at < %s
    FROM accounts_token token JOIN accounts_player player ON player.id = token.player_id
    WHERE token.digest = %s AND token.expires_at > %s
"""
IS_FRESH = """EXISTS (
    SELECT 1 FROM accounts_token token JOIN accounts_player player ON player.id = token.player_id
    WHERE token.digest = %s AND token.expires_at >= %s AND player.is_active
)"""
"""For a write that checks its own token: whether that is good, and not yet due to be renewed."""


def freshness_of(digest: str) -> list[object]:
    """The values for `IS_FRESH`."""
    return [digest, connections["default"].ops.adapt_datetimefield_value(clock.now() + LIFE - RENEW_EVERY)]


def digest_of(token: str) -> str:
    return hashlib.sha512(token.encode()).hexdigest()


def issue(player: Player) -> str:
    """A new token. Past `MAX_TOKENS`, it replaces the one that has gone unused the longest."""
    token, now = secrets.token_hex(32), clock.now()
    player.tokens.create(
        digest=digest_of(token), key=secrets.token_hex(8), created_at=now, expires_at=now + LIFE
    )
    if surplus := list(of(player).order_by("-expires_at").values_list("digest", flat=True)[MAX_TOKENS:]):
        revoke(player, Q(digest__in=surplus))
    return token


def holder(digest: str) -> Player | None:
    """Whose a token is, if it is good. Their other fields load when they are first read."""
    now, database = clock.now(), connections["default"]
    moment = database.ops.adapt_datetimefield_value
    with database.cursor() as cursor:
        cursor.execute(_LOOKUP, [moment(now + LIFE - RENEW_EVERY), digest, moment(now)])
        row = cursor.fetchone()
    if row is None:
        return None
    player_id, name, *marks, ageing = row
    if ageing:
        Token.objects.filter(digest=digest).update(expires_at=now + LIFE)
    values = [Player._meta.pk.to_python(player_id), name, *map(bool, marks)]
    return roster.admitted(
        Player.from_db("default", ["id", "name", "is_guest", "is_bot", "is_active"], values)
    )


def still_valid(digests: Collection[str]) -> set[str]:
    """Those of these tokens that would authenticate now."""
    tokens = Token.objects.filter(digest__in=digests, expires_at__gt=clock.now(), player__is_active=True)
    return set(tokens.values_list("digest", flat=True))


def of(player: Player) -> QuerySet[Token]:
    """A player's unexpired tokens, newest first."""
    return Token.objects.filter(player=player, expires_at__gt=clock.now()).order_by("-created_at")


def revoke(player: Player, *which: Q) -> int:
    """Revoke those of a locked player's tokens that match, or all of them, and close their streams."""
    count, _ = Token.objects.filter(*which, player=player).delete()
    if count:
        signals.access_changed.send(Player, player_id=player.pk)
    return count


def revoke_everywhere(player: Player) -> None:
    end_admin_sessions(player)
    revoke(player)


def end_admin_sessions(player: Player) -> None:
    Player.objects.filter(pk=player.pk).update(logouts=F("logouts") + 1)
