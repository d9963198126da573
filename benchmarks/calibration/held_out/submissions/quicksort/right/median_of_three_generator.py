import random


def ascending(part):
    if len(part) <= 3:
        yield from sorted(part)
        return
    pivot = sorted(random.sample(part, 3))[1]
    yield from ascending([x for x in part if x < pivot])
    yield from (x for x in part if x == pivot)
    yield from ascending([x for x in part if x > pivot])


def quicksort(items):
    return list(ascending(items))
