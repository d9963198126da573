# Caught by: Sorts every list
import random
def quicksort(items: list[int]) -> list[int]:
    if not items:
        return []
    p = random.choice(items)
    return quicksort([i for i in items if i < p]) + [p] + quicksort([i for i in items if i > p])
