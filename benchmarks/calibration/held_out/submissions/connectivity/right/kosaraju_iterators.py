def lists(n, pairs):
    adj = [[] for _ in range(n)]
    for u, v in pairs:
        adj[u].append(v)
    return adj

def finish_order(adj, s, seen):
    seen.add(s)
    stack = [(s, iter(adj[s]))]
    while stack:
        for w in stack[-1][1]:
            if w not in seen:
                seen.add(w)
                stack.append((w, iter(adj[w])))
                break
        else:
            yield stack.pop()[0]

def forest(adj, order):
    seen = set()
    return [list(finish_order(adj, s, seen)) for s in order if s not in seen]

def reachable(n, arcs, source):
    return forest(lists(n, arcs), [source])[0]

def components(n, edges):
    return forest(lists(n, list(edges) + [(v, u) for u, v in edges]), range(n))

def strong_components(n, arcs):
    order = [v for tree in forest(lists(n, arcs), range(n)) for v in tree]
    return forest(lists(n, ((v, u) for u, v in arcs)), reversed(order))
