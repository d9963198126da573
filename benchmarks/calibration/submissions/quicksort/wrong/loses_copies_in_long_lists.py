# Caught by: Sorts every list
import random


def quicksort(items):
    if len(items) < 12:
        for i in range(len(items)):
            j = min(range(i, len(items)), key=items.__getitem__)
            items[i], items[j] = items[j], items[i]
        return items
    p = random.choice(items)
    return quicksort([x for x in items if x < p]) + [p] + quicksort([x for x in items if x > p])
