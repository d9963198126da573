import random

CUTOFF = 32


def insertion_sort(a, lo, hi):
    for i in range(lo + 1, hi):
        x, j = a[i], i
        while j > lo and x < a[j - 1]:
            a[j] = a[j - 1]
            j -= 1
        a[j] = x


def quicksort(items, lo=0, hi=None):
    hi = len(items) if hi is None else hi
    while hi - lo > CUTOFF:
        pivot = sorted(items[i] for i in random.sample(range(lo, hi), 3))[1]
        lt, i, gt = lo, lo, hi
        while i < gt:
            if items[i] < pivot:
                items[lt], items[i] = items[i], items[lt]
                lt += 1
                i += 1
            elif pivot < items[i]:
                gt -= 1
                items[gt], items[i] = items[i], items[gt]
            else:
                i += 1
        quicksort(items, lo, lt)
        lo = gt
    insertion_sort(items, lo, hi)
