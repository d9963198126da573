def isomorphism(n, edges1, edges2):
    g, h = ({frozenset(edge) for edge in edges} for edges in (edges1, edges2))
    stack = [({}, {u: set(range(n)) for u in range(n)})]
    while stack:
        image, candidates = stack.pop()
        if not candidates:
            return [image[u] for u in range(n)]
        u = min(candidates, key=lambda w: len(candidates[w]))
        for v in candidates.pop(u):
            narrowed = {
                w: {x for x in options if x != v and ({u, w} in g) == ({v, x} in h)}
                for w, options in candidates.items()
            }
            stack.append(({**image, u: v}, narrowed))
    return None
