# Caught by: Takes expected O(n log n) time
import random


def quicksort(items):
    if len(items) <= 1:
        return items
    pivot = random.choice(items)
    low = [x for x in items if x < pivot]
    high = [x for x in items if x > pivot]
    rest = [x for x in items if x not in low and x not in high]
    return quicksort(low) + rest + quicksort(high)
