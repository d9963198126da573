def is_colouring(n, edges, colours):
    if len(colours) != n or min(colours) < 0 or max(colours) > 2:
        return False
    for u, v in edges:
        if colours[u] == colours[v]:
            return False
    return True


def three_colouring(n, edges):
    adj = [0] * n
    for u, v in edges:
        adj[u] |= 1 << v
        adj[v] |= 1 << u
    order = sorted(range(n), key=lambda v: -adj[v].bit_count())
    stack = [(0, (0, 0, 0))]
    while stack:
        i, classes = stack.pop()
        if i == n:
            return [next(c for c in range(3) if classes[c] >> v & 1) for v in range(n)]
        v = order[i]
        for c, mask in enumerate(classes):
            if not mask & adj[v]:
                stack.append((i + 1, classes[:c] + (mask | 1 << v,) + classes[c + 1:]))
            if not mask:
                break
    return None
