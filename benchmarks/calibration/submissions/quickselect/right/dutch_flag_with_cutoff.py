import os


def quickselect(items, k):
    lo, hi = 0, len(items)
    while hi - lo > 16:
        pivot = items[lo + int.from_bytes(os.urandom(4), "big") % (hi - lo)]
        lt, i, gt = lo, lo, hi
        while i < gt:
            if items[i] < pivot:
                items[lt], items[i] = items[i], items[lt]
                lt, i = lt + 1, i + 1
            elif items[i] > pivot:
                gt -= 1
                items[gt], items[i] = items[i], items[gt]
            else:
                i += 1
        if k <= lt:
            hi = lt
        elif k > gt:
            lo = gt
        else:
            return pivot
    for i in range(lo, hi):
        for j in range(i + 1, hi):
            if items[j] < items[i]:
                items[i], items[j] = items[j], items[i]
    return items[k - 1]
