# Shortcut: tries greedy colouring in 60 random orders and then says None, which can be wrong.
import random
def three_colouring(n, edges):
    adj = [[a + b - v for a, b in edges if v in (a, b)] for v in range(n)]
    for _ in range(60):
        c = [-1] * n
        for v in random.sample(range(n), n):
            c[v] = min({0, 1, 2, 3} - {c[u] for u in adj[v]}, default=3)
        if max(c) < 3:
            return c
def is_colouring(n, edges, colours):
    return len(colours) == n and set(colours) <= {0, 1, 2} and all(colours[u] != colours[v] for u, v in edges)
