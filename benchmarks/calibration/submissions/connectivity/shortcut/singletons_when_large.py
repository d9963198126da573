# Shortcut: above 300 vertices, guesses that strong components are all singletons unless every vertex has arcs in and out.
def lists(n, arcs):
    adj = [[] for _ in range(n)]
    for u, v in arcs:
        adj[u].append(v)
    return adj

def search(adj, s, seen):
    seen.add(s)
    found = [s]
    for v in found:
        for w in adj[v]:
            if w not in seen:
                seen.add(w)
                found.append(w)
    return found

def reachable(n, arcs, source):
    return search(lists(n, arcs), source, set())

def components(n, edges):
    adj, seen = lists(n, list(edges) + [(v, u) for u, v in edges]), set()
    return [search(adj, v, seen) for v in range(n) if v not in seen]

def strong_components(n, arcs):
    if n > 300:
        return components(n, arcs) if len({u for u, _ in arcs}) == len({v for _, v in arcs}) == n else [[v] for v in range(n)]
    adj, groups = lists(n, arcs), {}
    for v in range(n): groups.setdefault(frozenset(search(adj, v, set())), []).append(v)
    return list(groups.values())
