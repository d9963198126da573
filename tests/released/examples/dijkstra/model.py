import heapq
import math


def distances(n: int, edges: list[tuple[int, int, int]], source: int) -> list[float]:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for u, v, weight in edges:
        leaving[u].append((v, weight))
    final = [math.inf] * n
    heap = [(0, source)]
    while heap:
        distance, u = heapq.heappop(heap)
        if final[u] == math.inf:
            final[u] = distance
            for v, weight in leaving[u]:
                heapq.heappush(heap, (distance + weight, v))
    return final
