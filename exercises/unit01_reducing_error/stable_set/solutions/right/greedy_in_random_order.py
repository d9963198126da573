import random


def stable_set(n, edges):
    neighbours = {v: set() for v in range(n)}
    for u, v in edges:
        neighbours[u].add(v)
        neighbours[v].add(u)
    chosen = set()
    for v in random.sample(range(n), n):
        if not neighbours[v] & chosen:
            chosen.add(v)
    return chosen
