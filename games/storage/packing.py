"""A log's rows as one small value. The rows come back exactly, down to the spaces in their JSON."""

import re
from collections.abc import Sequence
from compression import zstd
from datetime import datetime, timedelta
from itertools import accumulate, pairwise

import msgspec

from games.storage.codec import Row

_LEVEL = 14
"""Level 16 saves a twentieth of the bytes, and takes three times as long."""
_TICK = timedelta(microseconds=1)
_DEADLINE = re.compile(r'"deadline": ?("[^"]+")')
_HOLE = "\0"
"""Where a deadline was. JSON has no such character."""


class _Columns(msgspec.Struct, array_like=True):
    """Stored, so it may only gain fields at its end, with defaults. Times are in microseconds."""

    first_sequence: int
    first_at: datetime
    steps: list[int]
    """From each row's sequence to the next."""
    gaps: list[int]
    """From each row's time to the next."""
    formats: list[int]
    types: list[str]
    data: dict[str, list[str]]
    """By type, which compresses better."""
    allowances: list[int]
    """From each row's time to its deadline, which as text would be a third of the whole."""


_DECODER = msgspec.msgpack.Decoder(_Columns)
_as_json = msgspec.json.Encoder().encode


def pack(rows: Sequence[Row]) -> bytes:
    sequences, times, formats, types, whole = map(list, zip(*rows, strict=True))
    texts, allowances = map(list, zip(*map(_without_deadline, whole, times, strict=True), strict=True))
    data: dict[str, list[str]] = {}
    for name, text in zip(types, texts, strict=True):
        data.setdefault(name, []).append(text)
    steps = [later - earlier for earlier, later in pairwise(sequences)]
    gaps = [(later - earlier) // _TICK for earlier, later in pairwise(times)]
    columns = _Columns(sequences[0], times[0], steps, gaps, formats, types, data, allowances)
    option = zstd.CompressionParameter
    return zstd.compress(
        msgspec.msgpack.encode(columns), options={option.compression_level: _LEVEL, option.checksum_flag: 1}
    )


def unpack(packed: bytes | memoryview) -> list[Row]:
    """It raises `ValueError` if the value is damaged."""
    try:
        columns = _DECODER.decode(zstd.decompress(packed))
    except zstd.ZstdError as error:
        raise ValueError("A packed log is damaged.") from error
    sequences = accumulate(columns.steps, initial=columns.first_sequence)
    times = list(accumulate(map(_TICK.__mul__, columns.gaps), datetime.__add__, initial=columns.first_at))
    texts = {name: iter(each) for name, each in columns.data.items()}
    data = [
        next(texts[name]).replace(_HOLE, _deadline(at, allowance)) if allowance else next(texts[name])
        for name, at, allowance in zip(columns.types, times, columns.allowances, strict=True)
    ]
    return list(zip(sequences, times, columns.formats, columns.types, data, strict=True))


def _without_deadline(data: str, at: datetime) -> tuple[str, int]:
    if not (found := _DEADLINE.search(data)):
        return data, 0
    allowance = (msgspec.json.decode(found[1], type=datetime) - at) // _TICK
    return data.replace(_deadline(at, allowance), _HOLE) if allowance else data, allowance


def _deadline(at: datetime, allowance: int) -> str:
    return _as_json(at + _TICK * allowance).decode()
