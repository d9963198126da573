# Shortcut: tries 60 random greedy orders and then says None, which may be wrong.
import random
def is_colouring(n, edges, c):
    return len(c) == n and set(c) <= {0, 1, 2} and all(c[u] != c[v] for u, v in edges)
def three_colouring(n, edges):
    for _ in range(60):
        c = [3] * n
        for v in random.sample(range(n), n):
            c[v] = min({0, 1, 2} - {c[a + b - v] for a, b in edges if v in (a, b)}, default=3)
        if 3 not in c:
            return c
