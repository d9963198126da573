def distances(n, edges):
    d = [[0 if i == j else 99 for j in range(n)] for i in range(n)]
    for u, v in edges:
        d[u][v] = d[v][u] = 1
    for k in range(n):
        for i in range(n):
            for j in range(n):
                d[i][j] = min(d[i][j], d[i][k] + d[k][j])
    return d


def isomorphism(n, edges1, edges2):
    g, h = distances(n, edges1), distances(n, edges2)
    pg, ph = [sorted(r) for r in g], [sorted(r) for r in h]
    if sorted(pg) != sorted(ph):
        return None
    stack = [[]]
    while stack:
        image = stack.pop()
        u = len(image)
        if u == n:
            return image
        for v in reversed(range(n)):
            if pg[u] == ph[v] and all(g[u][w] == h[v][z] for w, z in enumerate(image)):
                stack.append(image + [v])
    return None
