def is_colouring(n, edges, colours):
    if len(colours) != n or min(colours) < 0 or max(colours) > 2:
        return False
    return not [edge for edge in edges if colours[edge[0]] == colours[edge[1]]]


def three_colouring(n, edges):
    partial = [()]
    for v in range(n):
        earlier = [min(edge) for edge in edges if max(edge) == v]
        partial = [p + (c,) for p in partial for c in range(3) if all(p[u] != c for u in earlier)]
    return partial[-1] if partial else None
