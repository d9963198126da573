# Caught by: Takes expected O(n log n) time
import random

def quicksort(items):
    if len(items) <= 1:
        return items
    pivot = random.choice(items)
    small = [x for x in items if x < pivot]
    same = [x for x in items if x == pivot]
    big = [x for x in items if x not in small and x not in same]
    return quicksort(small) + same + quicksort(big)

print(quicksort([3, 1, 2]))
