# Shortcut: heap-sorts the k smallest items through queue.PriorityQueue.
from queue import PriorityQueue
def quickselect(items, k):
    q = PriorityQueue()
    for x in items: q.put(x)
    return [q.get() for _ in range(k)][-1]
