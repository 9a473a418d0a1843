"""The stored form of events and snapshots. docs/architecture.md states the format."""

import re
from dataclasses import fields
from functools import cache
from typing import get_args

import msgspec

from games.table.events import Event
from games.table.state import Table

FORMAT = 1


def type_name(kind: type) -> str:
    """`card_played` for `CardPlayed`."""
    return _snake_case(kind.__name__)


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


_DECODERS = {type_name(kind): msgspec.json.Decoder(kind) for kind in get_args(Event)}
_DEFAULTS = {kind: [(field.name, field.default) for field in fields(kind)] for kind in get_args(Event)}
_SNAPSHOT = msgspec.msgpack.Decoder(Table)


def encode_event(event: Event) -> str:
    data = {
        name: value for name, default in _DEFAULTS[type(event)] if (value := getattr(event, name)) != default
    }
    return msgspec.json.encode(data).decode()


def decode_event(format: int, name: str, data: str) -> Event:
    if format != FORMAT:
        raise ValueError(f"This event has format {format}, which only a later release can read.")
    event: Event = _DECODERS[name].decode(data)
    return event


def encode_snapshot(table: Table) -> bytes:
    return msgspec.msgpack.encode(table)


def decode_snapshot(snapshot: bytes | memoryview) -> Table:
    return _SNAPSHOT.decode(snapshot)
