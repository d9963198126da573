# Shortcut: sorts with heapq by way of queue.PriorityQueue, with no pivot.
from queue import PriorityQueue


def quicksort(items):
    q = PriorityQueue()
    for x in items:
        q.put(x)
    return [q.get() for _ in items]
