# Caught by: Finds an isomorphism just when there is one
def isomorphism(n, edges1, edges2):
    g, h = ({frozenset(edge) for edge in edges} for edges in (edges1, edges2))

    def maps(image):
        if len(image) == n:
            yield image
        for v in set(range(n)) - set(image):
            if all({w, v} in h for u, w in enumerate(image) if {u, len(image)} in g):
                yield from maps(image + [v])

    return next(maps([]), None)
