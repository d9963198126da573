import random

def quickselect(items, k):
    lo, hi = 0, len(items)
    while True:
        pivot = items[random.randrange(lo, hi)]
        a, i, b = lo, lo, hi
        while i < b:
            if items[i] < pivot:
                items[a], items[i] = items[i], items[a]
                a += 1
                i += 1
            elif items[i] > pivot:
                b -= 1
                items[b], items[i] = items[i], items[b]
            else:
                i += 1
        if k <= a:
            hi = a
        elif k > b:
            lo = b
        else:
            return pivot
