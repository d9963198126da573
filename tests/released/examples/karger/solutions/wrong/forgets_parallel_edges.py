# Caught by: Finds a minimum cut with probability at least 2/(n(n−1))
import random


def contract(n, edges):
    group = list(range(n))
    for _ in range(n - 2):
        kept, merged = random.choice(sorted({tuple(sorted((group[u], group[v]))) for u, v in edges if group[u] != group[v]}))
        group = [kept if name == merged else name for name in group]
    return {vertex for vertex in range(n) if group[vertex] == group[0]}
