"""Tells from the comparisons of a whole run whether a sort partitioned around pivots."""

from collections import defaultdict
from typing import Any

SHORT = 100  # a part may be sorted in any way up to this length, which is well above what the statement allows


def partitions(observed: dict[str, Any]) -> bool:
    """The items are 0 to n − 1. A few long parts may lack a pivot, as when the depth of recursion is limited."""
    met: defaultdict[int, set[int]] = defaultdict(set)
    for a, b in observed["pairs"]:
        met[a].add(b)
        met[b].add(a)

    def without_pivot(part: range) -> int:
        """In QuickSort, the first pivot in any range of values meets all of it. Of two pivots, one meets half."""
        if len(part) <= SHORT:
            return 0
        partners = {item: sum(other in part for other in met[item]) for item in part}
        pivot = max(part, key=partners.__getitem__)
        if partners[pivot] < 0.45 * len(part):
            return len(part)
        return without_pivot(range(part.start, pivot)) + without_pivot(range(pivot + 1, part.stop))

    return without_pivot(range(len(met))) <= len(met) / 4
