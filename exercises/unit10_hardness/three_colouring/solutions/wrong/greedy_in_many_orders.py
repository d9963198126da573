# Caught by: Copes with up to 15 vertices
import random


def three_colouring(n, edges):
    around = [[u + v - w for u, v in edges if w in (u, v)] for w in range(n)]
    for _ in range(100):
        colours = [None] * n
        for v in random.sample(range(n), n):
            colours[v] = min({0, 1, 2} - {colours[u] for u in around[v]}, default=None)
        if None not in colours:
            return colours
    return None


def is_colouring(n, edges, colours):
    return len(colours) == n and set(colours) <= {0, 1, 2} and all(colours[u] != colours[v] for u, v in edges)
