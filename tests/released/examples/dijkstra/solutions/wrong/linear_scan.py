# Caught by: Takes O((n + m) log n) time
import math


def distances(n, edges, source):
    leaving = [[] for _ in range(n)]
    for u, v, weight in edges:
        leaving[u].append((v, weight))
    best = [math.inf] * n
    best[source] = 0
    waiting = set(range(n))
    while waiting:
        u = min(waiting, key=best.__getitem__)
        waiting.remove(u)
        for v, weight in leaving[u]:
            best[v] = min(best[v], best[u] + weight)
    return best
