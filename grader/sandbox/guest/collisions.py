"""Refuses values that would make the judge's sets and dicts take quadratic time. It runs only in the judge.

Numbers have a hash that anyone can work out, so a student can return thousands that share one.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from fractions import Fraction
from typing import Any

_COMPARISONS = 4_000_000  # of two numbers: about a tenth of a second
_FRACTION = 20  # comparing two costs as much as this many
_OWN_HASH = 2**61 - 1  # integers below this have different hashes, but for -1 and -2
_CONTAINERS = (list, tuple, set, frozenset, dict)


class Colliding(ValueError):
    """Too many different values share a hash."""


class Collisions:
    """A budget for the comparisons that equal hashes cause."""

    def __init__(self) -> None:
        self._left = _COMPARISONS

    def spend(self, items: Collection[Any]) -> None:
        """What putting these in a set would take. Raises Colliding."""
        hashes = list(map(hash, items))
        if len(counts := Counter(hashes)) == len(hashes):
            return
        groups: defaultdict[int, list[Any]] = defaultdict(list)
        for code, item in zip(hashes, items, strict=True):
            if counts[code] > 1:
                group = groups[code]
                group.append(item)
                position = group.index(item)
                if position < len(group) - 1:
                    group.pop()
                if position:
                    self._left -= position * _weight(item)
                    if self._left < 0:
                        raise Colliding

    def frozen(self, value: Any, parts: list[Any]) -> Any:
        """The value made hashable. Those of its parts that could collide are added to `parts`."""
        if not isinstance(value, _CONTAINERS):
            result: Any = value if isinstance(value, int | float | complex | Fraction | str | bytes) else None
        else:
            items = list(value.items() if isinstance(value, dict) else value)
            if not _are_safe(items):
                items = [self.frozen(item, parts) for item in items]
            if not (ordered := isinstance(value, list | tuple)):
                self.spend(items)
            result = tuple(items) if ordered else frozenset(items)
        parts.append(result)
        return result


def collides(value: Any) -> bool:
    """Whether a set made of any of its parts, at any depth, could be slow."""
    if not isinstance(value, _CONTAINERS):
        return False
    collisions, parts = Collisions(), list[Any]()
    try:
        collisions.frozen(value, parts)
        collisions.spend(parts)
    except Colliding:
        return True
    return False


def _are_safe(items: list[Any]) -> bool:
    kinds = set(map(type, items))
    return kinds <= {str, bool} or (kinds == {int} and min(items) > -_OWN_HASH and max(items) < _OWN_HASH)


def _weight(item: Any) -> int:
    if isinstance(item, tuple | frozenset):
        return 1 + sum(map(_weight, item))
    return _FRACTION if type(item) is Fraction else 1
