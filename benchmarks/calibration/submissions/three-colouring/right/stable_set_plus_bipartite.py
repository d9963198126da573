from itertools import combinations


def is_colouring(n, edges, colours):
    if len(colours) != n:
        return False
    return all(0 <= c <= 2 for c in colours) and not any(colours[u] == colours[v] for u, v in edges)


def three_colouring(n, edges):
    """The smallest colour class has at most n // 3 vertices, and the rest is bipartite."""
    adj = [set() for _ in range(n)]
    for u, v in edges:
        adj[u].add(v)
        adj[v].add(u)

    def paint(v, c):
        colours[v] = c
        for u in adj[v]:
            if colours[u] == c or (colours[u] is None and not paint(u, 1 - c)):
                return False
        return True

    for size in range(n // 3 + 1):
        for third in combinations(range(n), size):
            if all(adj[v].isdisjoint(third) for v in third):
                colours = [2 if v in third else None for v in range(n)]
                if all(colours[v] is not None or paint(v, 0) for v in range(n)):
                    return colours
    return None
