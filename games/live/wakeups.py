"""Telling the web processes that watch a game or a player that something changed.

This process is told directly, and others through the relay. Upkeep makes up for whatever that loses.
"""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from uuid import UUID

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.conf import settings
from django.db import transaction
from django.utils.crypto import salted_hmac

from games.live import relay, uptime
from games.live.hub import RECENT, hub
from games.storage import codec
from games.table.events import Entry
from spades_api.core import trouble

HEARING = "Hearing from other processes"
REVOCATIONS = UUID(int=0)
"""The one topic that every web process follows. Its messages are players' ids."""
_TURNS, _NEWS = b"turns", b"news"
"""The messages on a player's topic. Those on a game's are its entries."""

_read_rows = msgspec.msgpack.Decoder(list[codec.Row]).decode


def announce(game_id: UUID, entries: Sequence[Entry], players: Iterable[UUID], *, turns_only: bool) -> None:
    """`players` may have new notices: with `turns_only`, none but `your_turn`.

    Here and below, nothing is heard until any open transaction has committed.
    """
    news = [(player, _TURNS if turns_only else _NEWS) for player in players]
    transaction.on_commit(partial(_send, [(game_id, entries[-RECENT:]), *news]))


def tell(players: Iterable[UUID | None]) -> None:
    """These players' notices may have changed."""
    transaction.on_commit(partial(_send, [(player, _NEWS) for player in players if player]))


def revoke(player_id: UUID) -> None:
    """This player's tokens may no longer be good."""
    transaction.on_commit(partial(_send, [(REVOCATIONS, player_id.bytes)]))


def _send(messages: Sequence[tuple[UUID, bytes | Sequence[Entry]]]) -> None:
    uptime.traffic.note_commit()
    if settings.REDIS_URL:
        for topic, message in messages:
            relay.sender.send(topic, message if isinstance(message, bytes) else _sealed(topic, message))
    if loop := hub.loop:
        loop.call_soon_threadsafe(_deliver, messages)


def receive(topic: UUID, message: bytes) -> None:
    """Pass on another process's message."""
    if topic == REVOCATIONS or message in (_TURNS, _NEWS):
        _deliver([(topic, message)])
        return
    try:
        entries = codec.decode_entries(_read_rows(_cipher().decrypt(message, [topic.bytes])))
    except InvalidTag:
        trouble.report(HEARING, "one of them has another SECRET_KEY.")
    else:
        _deliver([(topic, entries)])


def _deliver(messages: Sequence[tuple[UUID, bytes | Sequence[Entry]]]) -> None:
    for topic, message in messages:
        channel = hub.channels.get(topic)
        if not isinstance(message, bytes):
            if channel:
                channel.hear(message[-1].sequence, message)
        elif channel:
            channel.hear_news(beyond_turns=message == _NEWS)
        elif topic == REVOCATIONS:
            hub.to_recheck.put_nowait(UUID(bytes=message))


def _sealed(game_id: UUID, entries: Sequence[Entry]) -> bytes:
    """Entries hold every hand, and whoever else can reach Redis must neither read nor forge them."""
    return _cipher().encrypt(msgspec.msgpack.encode(list(map(codec.encode_entry, entries))), [game_id.bytes])


@cache
def _cipher() -> AESSIV:
    return AESSIV(salted_hmac("wake-ups", "key", algorithm="sha512").digest())
