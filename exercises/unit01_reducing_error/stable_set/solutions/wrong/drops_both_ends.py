# Caught by: Has a mean size of at least np − mp²
import random


def stable_set(n, edges):
    p = min(1, n / (2 * len(edges))) if edges else 1
    kept = {v for v in range(n) if random.random() < p}
    return list(kept - {v for edge in edges if kept.issuperset(edge) for v in edge})
