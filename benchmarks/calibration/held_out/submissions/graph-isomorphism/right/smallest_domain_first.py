def neighbours(n, edges):
    adj = [set() for _ in range(n)]
    for u, v in edges:
        adj[u].add(v)
        adj[v].add(u)
    return adj

def isomorphism(n, edges1, edges2):
    g, h = neighbours(n, edges1), neighbours(n, edges2)
    if sorted(map(len, g)) != sorted(map(len, h)):
        return None
    image = [None] * n
    def solve(domains):
        if not domains:
            return True
        u = min(domains, key=lambda w: len(domains[w]))
        for v in domains[u]:
            image[u] = v
            if solve({w: (d & h[v] if w in g[u] else d - h[v]) - {v} for w, d in domains.items() if w != u}):
                return True
        return False
    return image if solve({u: {v for v in range(n) if len(g[u]) == len(h[v])} for u in range(n)}) else None
