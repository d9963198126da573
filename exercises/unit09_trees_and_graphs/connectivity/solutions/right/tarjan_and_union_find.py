from collections import defaultdict


def reachable(n, arcs, source):
    out = defaultdict(set)
    for u, v in arcs:
        out[u].add(v)
    seen, layer = {source}, {source}
    while layer:
        layer = {v for u in layer for v in out[u] if v not in seen}
        seen |= layer
    return seen


def components(n, edges):
    parent = list(range(n))

    def find(v):
        if parent[v] != v:
            parent[v] = find(parent[v])
        return parent[v]

    for u, v in edges:
        parent[find(u)] = find(v)
    classes = defaultdict(set)
    for v in range(n):
        classes[find(v)].add(v)
    return classes.values()


def strong_components(n, arcs):
    out = defaultdict(list)
    for u, v in arcs:
        out[u].append(v)
    index, low, stack, done, result = {}, {}, [], set(), []

    def visit(u):
        index[u] = low[u] = len(index)
        height = len(stack)
        stack.append(u)
        for v in out[u]:
            if v not in index:
                visit(v)
            if v not in done:
                low[u] = min(low[u], low[v])
        if low[u] == index[u]:
            result.append(tuple(stack[height:]))
            done.update(stack[height:])
            del stack[height:]

    for u in range(n):
        if u not in index:
            visit(u)
    return result
