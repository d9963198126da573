# Caught by: Sorts every list
import random


def sort(a, left, right):
    if left < right:
        p = random.randint(left, right)
        a[p], a[right] = a[right], a[p]
        t = left
        for i in range(left, right):
            if a[i] < a[right]:
                a[i], a[t] = a[t], a[i]
                t += 1
        a[t], a[right] = a[right], a[t]
        sort(a, left, t - 1)
        sort(a, t, right)


def quicksort(items):
    sort(items, 0, len(items) - 1)
