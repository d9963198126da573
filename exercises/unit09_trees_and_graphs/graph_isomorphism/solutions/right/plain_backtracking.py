def isomorphism(n, edges1, edges2):
    def joined(edges, u, v):
        return (u, v) in edges or (v, u) in edges

    def maps(image):
        if len(image) == n:
            yield image
        for v in range(n):
            if v not in image and all(joined(edges1, u, len(image)) == joined(edges2, w, v) for u, w in enumerate(image)):
                yield from maps(image + (v,))

    return next(maps(()), None)
