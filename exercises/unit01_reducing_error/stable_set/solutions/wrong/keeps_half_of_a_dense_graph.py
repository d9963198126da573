# Caught by: Has a mean size of at least np − mp²
import random


def stable_set(n, edges):
    p = 1 if 2 * len(edges) <= n else 0.5
    kept = {v for v in range(n) if random.random() < p}
    for u, v in edges:
        if u in kept:
            kept.discard(v)
    return list(kept)
