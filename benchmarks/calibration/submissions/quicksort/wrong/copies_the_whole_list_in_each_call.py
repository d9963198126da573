# Caught by: Takes expected O(n log n) time
import random


def sort_range(a, lo, hi):
    if hi - lo < 2:
        return a
    pivot = a[random.randrange(lo, hi)]
    less = [x for x in a[lo:hi] if x < pivot]
    same = [x for x in a[lo:hi] if x == pivot]
    more = [x for x in a[lo:hi] if x > pivot]
    a = a[:lo] + less + same + more + a[hi:]
    a = sort_range(a, lo, lo + len(less))
    return sort_range(a, hi - len(more), hi)


def quicksort(items):
    return sort_range(items, 0, len(items))
