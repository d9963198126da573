# Caught by: Finds the k-th smallest item
import random


def quickselect(items, k):
    pivot = random.choice(items)
    less = [x for x in items if x < pivot]
    more = [x for x in items if x > pivot]
    if k <= len(less):
        return quickselect(less, k)
    if k <= len(items) - len(more):
        return pivot
    return quickselect(more, min(len(more), k - len(less) - 1))
