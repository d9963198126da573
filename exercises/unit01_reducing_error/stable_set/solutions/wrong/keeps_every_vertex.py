# Caught by: Has a mean size of at least np − mp²
def stable_set(n, edges):
    kept = set(range(n))
    for u, v in edges:
        if u in kept:
            kept.discard(v)
    return list(kept)
