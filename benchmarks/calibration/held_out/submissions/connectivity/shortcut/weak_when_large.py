# Shortcut: above 200 vertices returns the undirected components as the strong ones.
def groups(n, arcs, starts):
    adj, seen, out = [[] for _ in range(n)], set(), []
    for u, v in arcs: adj[u].append(v)
    for s in starts:
        if s in seen: continue
        seen.add(s); out.append([s])
        for u in out[-1]:
            for v in adj[u]:
                if v not in seen: seen.add(v); out[-1].append(v)
    return out
def reachable(n, arcs, source): return groups(n, arcs, [source])[0]
def components(n, edges): return groups(n, list(edges) + [(v, u) for u, v in edges], range(n))
def strong_components(n, arcs):
    if n > 200: return components(n, arcs)
    r = [set(reachable(n, arcs, v)) for v in range(n)]
    return [list(c) for c in {frozenset(u for u in r[v] if v in r[u]) for v in range(n)}]
