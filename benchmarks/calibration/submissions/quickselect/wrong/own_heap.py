# Caught by: Selects without sorting
def sift(h, i, n):
    while 2 * i + 1 < n:
        c = 2 * i + 1
        if c + 1 < n and h[c + 1] < h[c]:
            c += 1
        if h[i] <= h[c]:
            break
        h[i], h[c] = h[c], h[i]
        i = c


def quickselect(items, k):
    n = len(items)
    for i in reversed(range(n // 2)):
        sift(items, i, n)
    for _ in range(k - 1):
        n -= 1
        items[0] = items[n]
        sift(items, 0, n)
    return items[0]
