# Caught by: Finds the k-th smallest item
import random


def quickselect(items, k):
    pivot = random.choice(items)
    smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
    if k < len(smaller):
        return quickselect(smaller, k)
    if k > len(items) - len(larger):
        return quickselect(larger, k - len(items) + len(larger))
    return pivot
