# Caught by: Makes expected O(n log n) comparisons
import random
def quicksort(items):
    if len(items) <= 1:
        return items
    pivot = random.choice(items)
    bigger = items[:]
    smaller, same = [], []
    for x in items:
        if x <= pivot:
            bigger.remove(x)
            (same if x == pivot else smaller).append(x)
    return quicksort(smaller) + same + quicksort(bigger)
