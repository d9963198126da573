# Caught by: Finds the k-th smallest item
import random


def select(a, left, right, k):
    p = random.randint(left, right)
    a[p], a[right] = a[right], a[p]
    t = left
    for i in range(left, right):
        if a[i] < a[right]:
            a[i], a[t] = a[t], a[i]
            t += 1
    a[t], a[right] = a[right], a[t]
    if t == left + k - 1:
        return a[t]
    if t > left + k - 1:
        return select(a, left, t - 1, k)
    return select(a, t + 1, right, k - t)


def quickselect(items, k):
    return select([None] + items, 1, len(items), k)
