# Caught by: Verifies in O(n + m) time
def is_colouring(n, edges, colours):
    if len(colours) != n:
        return False
    for w in range(n):
        if colours[w] not in (0, 1, 2) or any(colours[v] == colours[w] for u, v in edges if u == w):
            return False
    return True


def three_colouring(n, edges):
    partial = [()]
    for v in range(n):
        earlier = [min(edge) for edge in edges if max(edge) == v]
        partial = [p + (c,) for p in partial for c in range(3) if all(p[u] != c for u in earlier)]
    return partial[-1] if partial else None
