def stable_set(n, edges):
    neighbours = [[] for _ in range(n)]
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    chosen, blocked = [], set()
    for v in sorted(range(n), key=lambda v: len(neighbours[v])):
        if v not in blocked:
            chosen.append(v)
            blocked.update(neighbours[v])
    return chosen
