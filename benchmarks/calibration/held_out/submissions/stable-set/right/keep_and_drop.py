import random

def stable_set(n, edges):
    p = min(1, n / (2 * len(edges))) if edges else 1
    kept = {v for v in range(n) if random.random() < p}
    for u, v in edges:
        if u in kept and v in kept:
            kept.remove(random.choice((u, v)))
    return list(kept)
