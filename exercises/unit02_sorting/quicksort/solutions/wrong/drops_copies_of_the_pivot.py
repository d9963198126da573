# Caught by: Sorts every list
import random


def quicksort(items):
    if len(items) < 2:
        return items
    pivot = random.choice(items)
    return quicksort([x for x in items if x < pivot]) + [pivot] + quicksort([x for x in items if x > pivot])
