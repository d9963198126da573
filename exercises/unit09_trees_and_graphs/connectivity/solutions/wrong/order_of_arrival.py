# Caught by: Finds the strong components
def arrive(graph, u, order):
    order[u] = None
    for v in graph[u]:
        if v not in order:
            arrive(graph, v, order)


def strong_components(n, arcs):
    graph, order = adjacency(n, arcs), {}
    for v in range(n):
        if v not in order:
            arrive(graph, v, order)
    graph, seen = adjacency(n, [(v, u) for u, v in arcs]), set()
    return [visit(graph, v, seen, []) for v in order if v not in seen]


def adjacency(n, arcs):
    graph = {v: [] for v in range(n)}
    for u, v in sorted(set(arcs)):
        graph[u].append(v)
    return graph


def visit(graph, u, seen, finished):
    seen.add(u)
    for v in graph[u]:
        if v not in seen:
            visit(graph, v, seen, finished)
    finished.append(u)
    return finished


def reachable(n, arcs, source):
    return sorted(visit(adjacency(n, arcs), source, set(), []))


def components(n, edges):
    return strong_components(n, edges + [(v, u) for u, v in edges])
