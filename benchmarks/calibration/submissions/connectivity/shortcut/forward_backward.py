# Shortcut: intersects a forward and a backward search per component, quadratic on a path.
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
    f, b, done, out = lists(n, arcs), lists(n, [(v, u) for u, v in arcs]), set(), []
    for v in range(n):
        if v not in done:
            out.append(list(set(search(f, v, set())) & set(search(b, v, set()))))
            done.update(out[-1])
    return out
