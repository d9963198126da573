import random
def quickselect(items, k):
    k -= 1
    lo, hi = 0, len(items) - 1
    while lo < hi:
        pivot = items[random.randint(lo, hi)]
        i, j = lo, hi
        while i <= j:
            while items[i] < pivot:
                i += 1
            while pivot < items[j]:
                j -= 1
            if i <= j:
                items[i], items[j] = items[j], items[i]
                i, j = i + 1, j - 1
        if j < k:
            lo = i
        if k < i:
            hi = j
    return items[k]
