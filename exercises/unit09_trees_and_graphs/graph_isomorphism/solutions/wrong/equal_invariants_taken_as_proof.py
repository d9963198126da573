# Caught by: Finds an isomorphism just when there is one
def refined(n, edges):
    around = [[u + v - w for u, v in edges if w in (u, v)] for w in range(n)]
    colours = [0] * n
    for _ in range(n):
        colours = [hash((colours[w], *sorted(colours[v] for v in around[w]))) for w in range(n)]
    return sorted(zip(colours, range(n)))


def isomorphism(n, edges1, edges2):
    first, second = refined(n, edges1), refined(n, edges2)
    if [colour for colour, _ in first] != [colour for colour, _ in second]:
        return None
    image = {u: v for (_, u), (_, v) in zip(first, second)}
    return [image[u] for u in range(n)]
