# Shortcut: always takes the middle item as pivot, which is quadratic on a list built against it.
def quickselect(items, k):
    while True:
        p = items[len(items) // 2]
        low, high = [x for x in items if x < p], [x for x in items if x > p]
        if k <= len(low): items = low
        elif k <= len(items) - len(high): return p
        else: k, items = k - len(items) + len(high), high
