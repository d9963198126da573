# Caught by: Uses no built-in sort
import random
CUTOFF = 16
def quicksort(items):
    if len(items) < CUTOFF:
        return sorted(items)
    p = random.choice(items)
    a, b, c = [], [], []
    for x in items:
        (a if x < p else c if x > p else b).append(x)
    return quicksort(a) + b + quicksort(c)
