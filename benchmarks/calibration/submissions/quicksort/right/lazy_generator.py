import random
def ascending(items):
    if len(items) < 2:
        yield from items
        return
    pivot = sorted(random.choices(items, k=3))[1]
    yield from ascending([x for x in items if x < pivot])
    yield from (x for x in items if x == pivot)
    yield from ascending([x for x in items if x > pivot])
def quicksort(items):
    return list(ascending(items))
