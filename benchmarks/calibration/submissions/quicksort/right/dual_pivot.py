from random import randint


def quicksort(items):
    _sort(items, 0, len(items) - 1)


def _sort(a, lo, hi):
    if lo >= hi:
        return
    r = randint(lo, hi)
    a[lo], a[r] = a[r], a[lo]
    r = randint(lo + 1, hi)
    a[hi], a[r] = a[r], a[hi]
    if a[hi] < a[lo]:
        a[lo], a[hi] = a[hi], a[lo]
    p, q = a[lo], a[hi]
    small = [x for x in a[lo:hi + 1] if x < p]
    ps = [x for x in a[lo:hi + 1] if x == p]
    middle = [x for x in a[lo:hi + 1] if p < x < q]
    qs = [x for x in a[lo:hi + 1] if x == q] if p != q else []
    large = [x for x in a[lo:hi + 1] if x > q]
    a[lo:hi + 1] = small + ps + middle + qs + large
    _sort(a, lo, lo + len(small) - 1)
    start = lo + len(small) + len(ps)
    _sort(a, start, start + len(middle) - 1)
    _sort(a, hi - len(large) + 1, hi)
