import secrets
from collections.abc import Iterator, Sequence


def quicksort(items: Sequence) -> Iterator:
    if items:
        pivot = secrets.choice(items)
        yield from quicksort([x for x in items if x < pivot])
        yield from (x for x in items if x == pivot)
        yield from quicksort([x for x in items if x > pivot])
