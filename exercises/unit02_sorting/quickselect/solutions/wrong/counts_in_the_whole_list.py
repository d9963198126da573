# Caught by: Makes expected O(n) comparisons
import random


def quickselect(items, k):
    candidates = items
    while True:
        pivot = random.choice(candidates)
        below = sum(1 for x in items if x < pivot)
        if k <= below:
            candidates = [x for x in candidates if x < pivot]
        elif k > below + items.count(pivot):
            candidates = [x for x in candidates if x > pivot]
        else:
            return pivot
