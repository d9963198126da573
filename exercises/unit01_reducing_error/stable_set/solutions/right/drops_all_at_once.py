from random import random


def stable_set(n, edges):
    p = n / max(n, 2 * len(edges))
    kept = {v for v in range(n) if random() < p}
    return sorted(kept - {min(edge) for edge in edges if kept.issuperset(edge)})
