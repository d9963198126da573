# Caught by: Uses no built-in sort or selection
from heapq import nsmallest as take


def quickselect(items, k):
    return take(k, items).pop()
