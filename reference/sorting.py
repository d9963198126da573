"""Sorting and selecting around a random pivot: Las Vegas algorithms, always right and probably fast."""

import random
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar


class Ordered(Protocol):
    """Anything whose `<` is a total order."""

    def __lt__(self, other: Any, /) -> bool: ...


Item = TypeVar("Item", bound=Ordered)


def partition(items: Sequence[Item], pivot: Item) -> tuple[list[Item], list[Item], list[Item]]:
    """The items below, equal to and above the pivot, in at most 2n comparisons.

    Setting the equal ones aside is what keeps the recursion short when keys repeat.

    >>> partition([3, 1, 2, 5, 2], 2)
    ([1], [2, 2], [3, 5])
    """
    below, equal, above = [], [], []
    for item in items:
        if item < pivot:
            below.append(item)
        elif pivot < item:
            above.append(item)
        else:
            equal.append(item)
    return below, equal, above


def quicksort(items: Sequence[Item]) -> list[Item]:
    """A new list of the items in ascending order, in expected O(n log n) time on every input.

    >>> quicksort([3, 1, 2, 1])
    [1, 1, 2, 3]
    """
    if len(items) <= 1:
        return list(items)
    below, equal, above = partition(items, random.choice(items))
    return quicksort(below) + equal + quicksort(above)


def quickselect(items: Sequence[Item], k: int) -> Item:
    """The k-th smallest item, for 1 ≤ k ≤ n, in expected O(n) time on every input.

    >>> quickselect([30, 10, 40, 20], 3)
    30
    """
    if not 1 <= k <= len(items):
        raise ValueError(f"k must be between 1 and {len(items)}, not {k}")
    pivot = random.choice(items)
    below, equal, above = partition(items, pivot)
    if k <= len(below):
        return quickselect(below, k)
    if k <= len(below) + len(equal):
        return pivot
    return quickselect(above, k - len(below) - len(equal))
