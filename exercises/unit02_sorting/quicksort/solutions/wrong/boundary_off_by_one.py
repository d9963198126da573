# Caught by: Sorts every list
import random


def quicksort(items):
    if len(items) <= 2:
        return items
    pivot = random.choice(items)
    smaller, larger = [x for x in items if x < pivot], [x for x in items if x > pivot]
    return quicksort(smaller) + [x for x in items if x == pivot] + quicksort(larger)
