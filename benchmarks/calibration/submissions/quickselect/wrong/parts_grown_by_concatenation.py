# Caught by: Takes expected O(n) time
import random


def quickselect(items, k):
    pivot = random.choice(items)
    left, right = [], []
    for x in items:
        if x < pivot:
            left = left + [x]
        elif x > pivot:
            right = right + [x]
    if k <= len(left):
        return quickselect(left, k)
    if k > len(items) - len(right):
        return quickselect(right, k - len(items) + len(right))
    return pivot
