# Caught by: Finds the k-th smallest item
import random


def quickselect(items, k):
    pivot = random.choice(items)
    smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
    if k <= len(smaller):
        return quickselect(smaller, k)
    return pivot if k == len(smaller) + 1 else quickselect(larger, k - len(smaller) - 1)
