# Caught by: Takes O((n + m) log n) time
import math
from collections import deque


def distances(n, edges, source):
    leaving = [[] for _ in range(n)]
    for u, v, weight in edges:
        leaving[u].append((v, weight))
    best = [math.inf] * n
    best[source] = 0
    waiting = deque([source])
    while waiting:
        u = waiting.popleft()
        for v, weight in leaving[u]:
            if best[u] + weight < best[v]:
                best[v] = best[u] + weight
                waiting.append(v)
    return best
