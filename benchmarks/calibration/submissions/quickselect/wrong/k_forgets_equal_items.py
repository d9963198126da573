# Caught by: Finds the k-th smallest item
import random
def quickselect(items, k):
    pivot = random.choice(items)
    left = [x for x in items if x < pivot]
    right = [x for x in items if x > pivot]
    if k <= len(left):
        return quickselect(left, k)
    elif k <= len(items) - len(right):
        return pivot
    return quickselect(right, k - len(left) - 1)
