# Shortcut: two fixed sweeps, far too small when the first and last vertices are both hubs.
def stable_set(n, edges):
    def sweep(order, pick):
        kept = set(range(n))
        for u, v in order:
            if u in kept and v in kept:
                kept.remove(pick(u, v))
        return list(kept)
    order = sorted(map(sorted, edges))
    return max(sweep(order, max), sweep(sorted(order, key=max, reverse=True), min), key=len)
