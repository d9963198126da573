import random


def quickselect(a, k):
    k -= 1
    l, r = 0, len(a) - 1
    while r - l > 24:
        x = sorted(a[random.randint(l, r)] for _ in range(3))[1]
        i, j = l, r
        while i <= j:
            while a[i] < x: i += 1
            while x < a[j]: j -= 1
            if i <= j:
                a[i], a[j] = a[j], a[i]
                i += 1; j -= 1
        if j < k < i: return a[k]
        if j < k: l = i
        if k < i: r = j
    rest = a[l:r + 1]
    for _ in range(k - l):
        rest.remove(min(rest))
    return min(rest)
