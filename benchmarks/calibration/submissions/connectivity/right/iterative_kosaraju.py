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
    adj, seen, order = lists(n, arcs), set(), []
    stack = [(None, iter(range(n)))]
    while stack:
        for w in stack[-1][1]:
            if w not in seen:
                seen.add(w)
                stack.append((w, iter(adj[w])))
                break
        else:
            order.append(stack.pop()[0])
    order.pop()
    back, seen = lists(n, [(v, u) for u, v in arcs]), set()
    return [search(back, v, seen) for v in reversed(order) if v not in seen]
