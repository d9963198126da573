from random import randrange


def quickselect(a, k):
    k -= 1
    left, right = 0, len(a) - 1
    while left < right:
        x = a[randrange(left, right + 1)]
        i, j = left, right
        while i <= j:
            while a[i] < x: i += 1
            while x < a[j]: j -= 1
            if i <= j:
                a[i], a[j] = a[j], a[i]
                i += 1; j -= 1
        if j < k: left = i
        if k < i: right = j
    return a[k]


for k in range(1, 6):
    print(k, quickselect([9, 4, 7, 1, 4], k))
