# Caught by: Takes expected O(n log n) time
import random


def quicksort(items):
    if len(items) < 2:
        return items
    pivot = random.choice(items[:5])
    return (quicksort([x for x in items if x < pivot]) + [x for x in items if x == pivot]
            + quicksort([x for x in items if x > pivot]))
