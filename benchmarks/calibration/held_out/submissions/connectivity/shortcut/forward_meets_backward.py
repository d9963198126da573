# Shortcut: two full searches for each strong component, quadratic on a long path.
def reachable(n, arcs, source):
    adj = {}
    for u, v in arcs: adj.setdefault(u, []).append(v)
    seen, todo = {source}, [source]
    for u in todo:
        for v in adj.get(u, ()):
            if v not in seen: seen.add(v); todo.append(v)
    return todo
def components(n, edges):
    return strong_components(n, list(edges) + [(v, u) for u, v in edges])
def strong_components(n, arcs):
    left, out, back = set(range(n)), [], [(v, u) for u, v in arcs]
    while left:
        s = left.pop()
        c = set(reachable(n, arcs, s)) & set(reachable(n, back, s))
        left -= c; out.append(list(c))
    return out
