import random


def stable_set(n, edges):
    # The mean size is at least the sum of 1 / (degree + 1).
    adj = {v: [] for v in range(n)}
    for u, v in edges:
        adj[u].append(v)
        adj[v].append(u)
    state = [None] * n
    for v in random.sample(range(n), n):
        if state[v] is None:
            state[v] = True
            for u in adj[v]:
                state[u] = False
    return [v for v in range(n) if state[v]]
