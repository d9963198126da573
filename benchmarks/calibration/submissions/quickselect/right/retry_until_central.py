import random
from bisect import insort
def quickselect(items, k):
    assert 1 <= k <= len(items)
    while len(items) > 16:
        pivot = random.choice(items)
        parts = {-1: [], 0: [], 1: []}
        for x in items:
            parts[-1 if x < pivot else 1 if x > pivot else 0].append(x)
        if 4 * max(len(parts[-1]), len(parts[1])) > 3 * len(items):
            continue
        if k <= len(parts[-1]):
            items = parts[-1]
        elif k <= len(parts[-1]) + len(parts[0]):
            return pivot
        else:
            k -= len(parts[-1]) + len(parts[0])
            items = parts[1]
    small = []
    for x in items:
        insort(small, x)
    return small[k - 1]
