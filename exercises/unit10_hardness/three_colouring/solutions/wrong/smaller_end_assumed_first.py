# Caught by: Finds a colouring just when there is one
def three_colouring(n, edges):
    partial = [()]
    for w in range(n):
        earlier = [u for u, v in edges if u < v == w]
        partial = [p + (c,) for p in partial for c in range(3) if all(p[u] != c for u in earlier)]
    return partial[0] if partial else None


def is_colouring(n, edges, colours):
    if len(colours) != n or min(colours) < 0 or max(colours) > 2:
        return False
    return not [edge for edge in edges if colours[edge[0]] == colours[edge[1]]]
