# Shortcut: membership and removal in a list make it O(nm).
import random
def stable_set(n, edges):
    kept = [v for v in range(n) if random.random() * 2 * len(edges) < n]
    for u, v in edges:
        if u in kept and v in kept: kept.remove(u)
    return kept
