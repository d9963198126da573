# Caught by: Returns a stable set on every run
import random


def stable_set(n, edges):
    neighbours = [[] for _ in range(n)]
    for u, v in edges:
        neighbours[u].append(v)
    chosen = set()
    for v in random.sample(range(n), n):
        if chosen.isdisjoint(neighbours[v]):
            chosen.add(v)
    return list(chosen)
