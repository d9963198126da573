# Caught by: Takes O(n + m) time
def strong_components(n, arcs):
    forward, backward = adjacency(n, arcs), adjacency(n, [(v, u) for u, v in arcs])
    classes, placed = [], set()
    for v in range(n):
        if v not in placed:
            classes.append(set(visit(forward, v, set(), [])) & set(visit(backward, v, set(), [])))
            placed |= classes[-1]
    return classes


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
