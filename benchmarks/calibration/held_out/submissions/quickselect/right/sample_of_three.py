from random import choices

def quickselect(items, k):
    assert 1 <= k <= len(items)
    while True:
        pivot = sorted(choices(items, k=3))[1]
        parts = {-1: [], 0: [], 1: []}
        for x in items:
            parts[(x > pivot) - (x < pivot)].append(x)
        for side, items in parts.items():
            if k <= len(items):
                break
            k -= len(items)
        if side == 0:
            return pivot
