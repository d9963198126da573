# Shortcut: sorts the whole list by bisect.insort.
from bisect import insort
def quickselect(items, k):
    out = []
    for x in items: insort(out, x)
    return out[k - 1]
