# Caught by: Stays fast when items repeat
import random


def quicksort(items):
    if len(items) < 2:
        return items
    pivot = items.pop(random.randrange(len(items)))
    return quicksort([x for x in items if x < pivot]) + [pivot] + quicksort([x for x in items if x >= pivot])
