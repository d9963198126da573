def is_colouring(n, edges, colours):
    if len(colours) != n or any(c not in (0, 1, 2) for c in colours):
        return False
    for u, v in edges:
        if colours[u] == colours[v]:
            return False
    return True


def three_colouring(n, edges):
    adj = {v: set() for v in range(n)}
    for u, v in edges:
        adj[u].add(v)
        adj[v].add(u)
    stack = [{}]
    while stack:
        done = stack.pop()
        if len(done) == n:
            return [done[v] for v in range(n)]
        free = {v: {0, 1, 2} - {done.get(u) for u in adj[v]} for v in adj if v not in done}
        v = min(free, key=lambda u: (len(free[u]), -len(adj[u])))
        stack.extend({**done, v: c} for c in sorted(free[v], reverse=True))
    return None
