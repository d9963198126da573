def stable_set(n, edges):
    # Greedy in order of degree reaches the Caro-Wei bound.
    adj = [[] for _ in range(n)]
    for u, v in edges:
        adj[u].append(v)
        adj[v].append(u)
    buckets = [[] for _ in range(n)]
    for v in range(n):
        buckets[len(adj[v])].append(v)
    blocked, chosen = set(), []
    for bucket in buckets:
        for v in bucket:
            if v not in blocked:
                chosen.append(v)
                blocked.update(adj[v])
    return chosen
