"""The stored form of events, snapshots and results. docs/architecture.md states the format."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeAlias, get_args

import msgspec

from games.engine.events import CardPlayed
from games.table.events import Entry, Event, TurnStarted
from games.table.outcomes import Results, SeatResult
from games.table.state import Table
from spades_api.core.words import type_name

FORMAT = 1

Row: TypeAlias = tuple[int, datetime, int, str, str]
"""An entry's sequence, time, format, type and data."""


_DEFAULTS = {kind: [(field.name, field.default) for field in fields(kind)] for kind in get_args(Event)}
_SNAPSHOT = msgspec.msgpack.Decoder(Table)


def _decoder(kind: type) -> Callable[[str], Any]:
    """Two kinds are most of every log, and get some help."""
    decode: Callable[[str], Any] = msgspec.json.Decoder(kind).decode
    if kind is CardPlayed:  # they repeat in every round
        return lru_cache(maxsize=2048)(decode)
    if kind is TurnStarted:  # msgspec reads a field in a fraction of the time that it takes to miss one
        defaults = {name: default for name, default in _DEFAULTS[kind] if default is not MISSING}
        opening = msgspec.json.encode(defaults).decode().removesuffix("}")
        return lambda data: decode(f"{opening},{data.removeprefix('{')}")
    return decode


_DECODERS = {type_name(kind): _decoder(kind) for kind in get_args(Event)}


def encode_event(event: Event) -> str:
    data = {
        name: value for name, default in _DEFAULTS[type(event)] if (value := getattr(event, name)) != default
    }
    return msgspec.json.encode(data).decode()


def decode_event(format: int, name: str, data: str) -> Event:
    if format != FORMAT:
        raise ValueError(f"This event has format {format}, which only a later release can read.")
    event: Event = _DECODERS[name](data)
    return event


def encode_entry(entry: Entry) -> Row:
    return entry.sequence, entry.at, FORMAT, type_name(type(entry.event)), encode_event(entry.event)


def decode_entries(rows: Iterable[Row]) -> list[Entry]:
    return [
        Entry(sequence, at, decode_event(format, name, data)) for sequence, at, format, name, data in rows
    ]


def encode_snapshot(table: Table) -> bytes:
    """That of a game which is over is kept for good, and so is compressed."""
    snapshot = msgspec.msgpack.encode(table)
    return zlib.compress(snapshot) if table.ended_at else snapshot


def is_compressed(snapshot: bytes | memoryview) -> bool:
    return snapshot[:1] == b"\x78"  # how zlib's output begins, and no MessagePack map does


def decode_snapshot(snapshot: bytes | memoryview) -> Table:
    return _SNAPSHOT.decode(zlib.decompress(snapshot) if is_compressed(snapshot) else snapshot)


def snapshot_if_readable(snapshot: bytes | memoryview) -> Table | None:
    try:
        return decode_snapshot(snapshot)
    except ValueError, zlib.error:
        return None


def encode_results(results: Results) -> Any:
    return msgspec.to_builtins(results, str_keys=True)


def decode_results(stored: Any) -> Results:
    return msgspec.convert(stored or {}, dict[int, SeatResult], str_keys=True)
