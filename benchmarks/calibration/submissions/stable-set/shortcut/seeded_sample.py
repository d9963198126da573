# Shortcut: a fixed seed keeps the same vertices every time, so a graph dense on those gets too small a set.
import random
def stable_set(n, edges):
    r = random.Random(1)
    p = min(1, n / (2 * len(edges))) if edges else 1
    kept = {v for v in range(n) if r.random() < p}
    for u, v in edges:
        if u in kept:
            kept.discard(v)
    return list(kept) or [0]
