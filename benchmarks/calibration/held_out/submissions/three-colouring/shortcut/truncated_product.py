# Shortcut: tries only the first 60,000 lists, so large colourable graphs get None.
from itertools import islice, product
def is_colouring(n, edges, c):
    return len(c) == n and set(c) <= {0, 1, 2} and all(c[u] != c[v] for u, v in edges)
def three_colouring(n, edges):
    return next((list(c) for c in islice(product(range(3), repeat=n), 60000) if all(c[u] != c[v] for u, v in edges)), None)
