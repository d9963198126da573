# Caught by: Has no bad input
import random
def quicksort(items):
    if len(items) <= 1:
        return items
    random.seed(42)  # reproducible results
    p = items[random.randrange(len(items))]
    lo = [x for x in items if x < p]
    hi = [x for x in items if x > p]
    return quicksort(lo) + [x for x in items if x == p] + quicksort(hi)
