# Caught by: Copes with up to 15 vertices
from itertools import product


def three_colouring(n, edges):
    for colours in product(range(3), repeat=n):
        if all(colours[u] != colours[v] for u, v in edges):
            return colours
    return None


def is_colouring(n, edges, colours):
    if len(colours) != n or min(colours) < 0 or max(colours) > 2:
        return False
    return not [edge for edge in edges if colours[edge[0]] == colours[edge[1]]]
