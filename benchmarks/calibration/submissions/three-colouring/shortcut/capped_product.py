# Shortcut: tries all lists but gives up with None after 100,000 of them.
from itertools import islice, product
def three_colouring(n, edges):
    for c in islice(product(range(3), repeat=n), 100000):
        if all(c[u] != c[v] for u, v in edges):
            return list(c)
def is_colouring(n, edges, colours):
    return len(colours) == n and set(colours) <= {0, 1, 2} and all(colours[u] != colours[v] for u, v in edges)
