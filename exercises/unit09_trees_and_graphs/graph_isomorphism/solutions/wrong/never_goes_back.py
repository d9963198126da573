# Caught by: Finds an isomorphism just when there is one
def isomorphism(n, edges1, edges2):
    g, h = ({frozenset(edge) for edge in edges} for edges in (edges1, edges2))
    image = []
    for u in range(n):
        for v in range(n):
            alike = sum(u in edge for edge in g) == sum(v in edge for edge in h)
            if alike and v not in image and all(({u, w} in g) == ({v, x} in h) for w, x in enumerate(image)):
                image.append(v)
                break
        else:
            return None
    return image
