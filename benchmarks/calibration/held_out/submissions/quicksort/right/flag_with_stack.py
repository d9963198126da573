import random


def quicksort(items):
    stack = [(0, len(items))]
    while stack:
        lo, hi = stack.pop()
        if hi - lo < 2:
            continue
        pivot = items[random.randrange(lo, hi)]
        lt, i, gt = lo, lo, hi
        while i < gt:
            if items[i] < pivot:
                items[lt], items[i] = items[i], items[lt]
                lt += 1
                i += 1
            elif items[i] > pivot:
                gt -= 1
                items[gt], items[i] = items[i], items[gt]
            else:
                i += 1
        stack += [(lo, lt), (gt, hi)]
    return items
