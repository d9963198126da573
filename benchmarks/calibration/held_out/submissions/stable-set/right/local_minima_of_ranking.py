import random

def stable_set(n, edges):
    # v survives with probability 1 / (degree + 1)
    rank = list(range(n))
    random.shuffle(rank)
    beaten = {u if rank[u] > rank[v] else v for u, v in edges}
    return [v for v in range(n) if v not in beaten]
