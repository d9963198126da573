# Caught by: Takes expected O(n) time
import random


def quickselect(items, k):
    pivot = random.choice(items)
    less, same, more = [], [], []
    while items:
        x = items.pop(0)
        if x < pivot:
            less.append(x)
        elif x == pivot:
            same.append(x)
        else:
            more.append(x)
    if k <= len(less):
        return quickselect(less, k)
    if k <= len(less) + len(same):
        return pivot
    return quickselect(more, k - len(less) - len(same))
