# Shortcut: a fixed middle pivot is quadratic on a list built against it.
def quickselect(items, k):
    while True:
        p = items[len(items) // 2]
        lo, hi = [x for x in items if x < p], [x for x in items if x > p]
        if k <= len(lo): items = lo
        elif k > len(items) - len(hi): k, items = k - len(items) + len(hi), hi
        else: return p
