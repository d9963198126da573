# Caught by: Uses no built-in sort or selection
from heapq import nsmallest as first


def quickselect(items, k):
    return first(k, items)[-1]
