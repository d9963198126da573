# Caught by: Selects without sorting
import random
from itertools import islice


def smallest_first(xs):
    """Lazy, so the part after the k-th item is never sorted."""
    if xs:
        p = random.choice(xs)
        yield from smallest_first([x for x in xs if x < p])
        yield from (x for x in xs if x == p)
        yield from smallest_first([x for x in xs if x > p])


def quickselect(items, k):
    return next(islice(smallest_first(items), k - 1, None))
