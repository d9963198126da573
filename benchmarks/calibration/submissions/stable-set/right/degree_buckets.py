from itertools import chain


def stable_set(n, edges):
    """Greedy by rising degree, which reaches the Caro-Wei bound without chance."""
    adj = [[] for _ in range(n)]
    for u, v in edges:
        assert u != v
        adj[u].append(v)
        adj[v].append(u)
    buckets = [[] for _ in range(n)]
    for v, near in enumerate(adj):
        buckets[len(near)].append(v)
    blocked, chosen = set(), []
    for v in chain.from_iterable(buckets):
        if v not in blocked:
            chosen.append(v)
            blocked.update(adj[v])
    return chosen


if __name__ == "__main__":
    print(stable_set(4, [(0, 1), (3, 2)]))
