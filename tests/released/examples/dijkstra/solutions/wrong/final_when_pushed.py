# Caught by: Finds every distance
import heapq
import math


def distances(n, edges, source):
    leaving = [[] for _ in range(n)]
    for u, v, weight in edges:
        leaving[u].append((v, weight))
    best = [math.inf] * n
    best[source] = 0
    heap = [(0, source)]
    while heap:
        distance, u = heapq.heappop(heap)
        for v, weight in leaving[u]:
            if best[v] == math.inf:
                best[v] = distance + weight
                heapq.heappush(heap, (best[v], v))
    return best
