import random


def quicksort(a):
    """Sedgewick's trick: leave short runs unsorted, and finish with one insertion sort."""
    random.shuffle(a)

    def rough(lo, hi):
        if hi - lo < 10:
            return
        v, i, j = a[lo], lo, hi + 1
        while True:
            i += 1
            while i < hi and a[i] < v:
                i += 1
            j -= 1
            while v < a[j]:
                j -= 1
            if i >= j:
                break
            a[i], a[j] = a[j], a[i]
        a[lo], a[j] = a[j], a[lo]
        rough(lo, j - 1)
        rough(j + 1, hi)

    rough(0, len(a) - 1)
    for i in range(1, len(a)):
        while i and a[i] < a[i - 1]:
            a[i], a[i - 1] = a[i - 1], a[i]
            i -= 1
