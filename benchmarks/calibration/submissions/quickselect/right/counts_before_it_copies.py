import random
import operator


def quickselect(items, k):
    """k-th smallest.

    >>> quickselect([4, 2, 9], 2) == sorted([4, 2, 9])[1]
    True
    """
    if k == 1:
        return min(items)
    if k == len(items):
        return max(items)
    (pivot,) = random.choices(items)
    smaller = sum(operator.lt(x, pivot) for x in items)
    equal = items.count(pivot)
    if k <= smaller:
        return quickselect([x for x in items if x < pivot], k)
    elif k <= smaller + equal:
        return pivot
    else:
        return quickselect([x for x in items if x > pivot], k - smaller - equal)
