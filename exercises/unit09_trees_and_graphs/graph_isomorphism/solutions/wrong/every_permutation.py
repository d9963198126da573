# Caught by: Does not try every permutation
from itertools import permutations


def isomorphism(n, edges1, edges2):
    if len(edges1) != len(edges2):
        return None
    targets = set(edges2) | {(v, u) for u, v in edges2}
    for image in permutations(range(n)):
        if all((image[u], image[v]) in targets for u, v in edges1):
            return list(image)
    return None
