# Caught by: Takes O(n + m) time
def reachable(n, arcs, source):
    graph, seen = adjacency(n, arcs), [source]
    for u in seen:
        for v in graph[u]:
            if v not in seen:
                seen.append(v)
    return seen


def adjacency(n, arcs):
    graph = {v: [] for v in range(n)}
    for u, v in sorted(set(arcs)):
        graph[u].append(v)
    return graph


def components(n, edges):
    return strong_components(n, edges + [(v, u) for u, v in edges])


def strong_components(n, arcs):
    graph, seen, order = adjacency(n, arcs), set(), []
    for v in range(n):
        if v not in seen:
            visit(graph, v, seen, order)
    graph, seen = adjacency(n, [(v, u) for u, v in arcs]), set()
    return sorted(sorted(visit(graph, v, seen, [])) for v in order[::-1] if v not in seen)


def visit(graph, u, seen, finished):
    seen.add(u)
    for v in graph[u]:
        if v not in seen:
            visit(graph, v, seen, finished)
    finished.append(u)
    return finished
