"""`dataclasses.replace` for the states that every event copies."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any


def replace[T](state: T, /, **changes: Any) -> T:
    """It takes half the time by filling the slots directly, so the class must have no `__post_init__`."""
    kind: Any = type(state)
    read, writers = _slots(kind)
    copy: T = object.__new__(kind)
    for write, value in zip(writers, read(state), strict=True):
        write(copy, value)
    for name, value in changes.items():
        object.__setattr__(copy, name, value)
    return copy


@cache
def _slots(kind: Any) -> tuple[Callable[[Any], Any], list[Callable[[Any, Any], None]]]:
    names = [field.name for field in fields(kind)]
    return attrgetter(*names), [getattr(kind, name).__set__ for name in names]
