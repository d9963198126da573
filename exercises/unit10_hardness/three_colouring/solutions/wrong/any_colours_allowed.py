# Caught by: Verifies a colouring
def is_colouring(n, edges, colours):
    return len(colours) == n and len(set(colours)) <= 3 and all(colours[u] != colours[v] for u, v in edges)


def three_colouring(n, edges):
    partial = [()]
    for v in range(n):
        earlier = [min(edge) for edge in edges if max(edge) == v]
        partial = [p + (c,) for p in partial for c in range(3) if all(p[u] != c for u in earlier)]
    return partial[-1] if partial else None
