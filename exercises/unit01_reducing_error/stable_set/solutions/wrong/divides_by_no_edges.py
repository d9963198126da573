# Caught by: Returns a stable set on every run
import random


def stable_set(n, edges):
    p = min(1, n / (2 * len(edges)))
    kept = {v for v in range(n) if random.random() < p}
    return list(kept - {v for u, v in edges if u in kept})
