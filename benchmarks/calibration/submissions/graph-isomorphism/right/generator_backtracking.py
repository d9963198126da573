def isomorphism(n, edges1, edges2):
    g, h = ([{a + b - u for a, b in edges if u in (a, b)} for u in range(n)] for edges in (edges1, edges2))
    if sorted(map(len, g)) != sorted(map(len, h)):
        return None

    def extend(image):
        u = len(image)
        if u == n:
            yield image
            return
        for v in range(n):
            if v not in image and len(g[u]) == len(h[v]):
                if all((w in g[u]) == (z in h[v]) for w, z in enumerate(image)):
                    yield from extend(image + [v])

    return next(extend([]), None)
