"""Answers that a faulty solution might give in place of a right one."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import inf, nan
from typing import Any

from grader.values.comparing import frozen

_SCALARS = (None, True, False, 0, -1, 2, 1000, 10**30, 0.5, nan, inf, "", "?")
_CONTAINERS: tuple[Any, ...] = ([], [0], [0, 0], [-1, 1000], [[]], [[], []], [[0, 0]], ["?"], ["", ""], {}, {0: 0})


def junk(answer: Any) -> Iterator[Any]:
    """Near misses of `answer`, then values of every sort. The caller drops those of the wrong type."""
    yield from _near(answer.tolist() if hasattr(answer, "tolist") else answer, 3)
    yield from (*_SCALARS, *_CONTAINERS)


def _near(value: Any, depth: int) -> Iterator[Any]:
    """The value with one thing wrong: a number is off, or a part is missing, repeated, misplaced or junk."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float | Fraction):
        yield from (value + 1, value - 1, -value, 2 * value)
    elif isinstance(value, str):
        yield from (value[1:], value[:-1], value + "?", "?" + value[1:], value[::-1], value * 2)
    elif isinstance(value, dict):
        for pairs in _near(list(value.items()), depth + 1):
            with suppress(TypeError, ValueError):
                yield {frozen(key): item for key, item in pairs}
    elif isinstance(value, set | frozenset):
        yield from ({frozen(item) for item in items} for items in _near(sorted(value, key=repr), depth))
    elif isinstance(value, list | tuple) and depth:
        items, rebuilt = list(value), list if isinstance(value, list) else tuple
        changes = (items[1:], items[:-1], items + items[-1:], items[::-1], items[:1] * len(items), [*items, 1000])
        yield from map(rebuilt, changes)
        for position in range(len(items)) if len(items) <= 3 else (0, len(items) - 1):
            for item in (*_near(items[position], depth - 1), *_SCALARS, ()):
                yield rebuilt([*items[:position], item, *items[position + 1 :]])
