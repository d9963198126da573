from collections import defaultdict
from queue import PriorityQueue


def distances(n, edges, source):
    graph = defaultdict(list)
    for u, v, w in edges:
        graph[u].append((v, w))
    best = {source: 0}
    waiting = PriorityQueue()
    waiting.put((0, source))
    while not waiting.empty():
        d, u = waiting.get()
        if d > best[u]:
            continue
        for v, w in graph[u]:
            if v not in best or d + w < best[v]:
                best[v] = d + w
                waiting.put((d + w, v))
    return tuple(best.get(v, float("inf")) for v in range(n))
