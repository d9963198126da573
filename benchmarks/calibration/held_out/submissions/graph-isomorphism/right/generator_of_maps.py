def isomorphism(n, edges1, edges2):
    g, h = ({frozenset(e) for e in es} for es in (edges1, edges2))
    dg, dh = ([sum(v in e for e in es) for v in range(n)] for es in (g, h))
    if sorted(dg) != sorted(dh):
        return None
    def extend(image):
        u = len(image)
        if u == n:
            yield image
            return
        for v in range(n):
            if v not in image and dg[u] == dh[v] and all(
                    (frozenset((u, w)) in g) == (frozenset((v, z)) in h) for w, z in enumerate(image)):
                yield from extend(image + [v])
    return next(extend([]), None)
