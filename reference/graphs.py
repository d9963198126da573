"""Connectivity and isomorphism. A graph is `n, edges`, and a digraph `n, arcs`, on the vertices 0..n−1."""

from collections.abc import Iterable


def successors(n: int, arcs: Iterable[tuple[int, int]]) -> list[list[int]]:
    """For each vertex, where its arcs lead. O(n+m).

    >>> successors(3, [(0, 1), (0, 2)])
    [[1, 2], [], []]
    """
    heads: list[list[int]] = [[] for _ in range(n)]
    for u, v in arcs:
        heads[u].append(v)
    return heads


def neighbours(n: int, edges: Iterable[tuple[int, int]]) -> list[list[int]]:
    """For each vertex, the other ends of its edges. O(n+m).

    >>> neighbours(3, [(0, 1), (0, 2)])
    [[1, 2], [0], [0]]
    """
    return successors(n, (arc for u, v in edges for arc in ((u, v), (v, u))))


def _explore(graph: list[list[int]], source: int, seen: list[bool]) -> list[int]:
    """Mark and list, breadth first, all that the source reaches without entering a vertex already seen."""
    seen[source] = True
    found = [source]
    for u in found:  # the list is its own queue
        for v in graph[u]:
            if not seen[v]:
                seen[v] = True
                found.append(v)
    return found


def _sweep(graph: list[list[int]], order: Iterable[int]) -> list[list[int]]:
    """What is newly reached from each vertex, taken in the given order, that is not yet seen."""
    seen = [False] * len(graph)
    return [_explore(graph, v, seen) for v in order if not seen[v]]


def reachable(n: int, arcs: list[tuple[int, int]], source: int) -> list[int]:
    """The vertices that a path from the source leads to, itself included. O(n+m).

    >>> reachable(4, [(0, 1), (1, 2), (3, 1)], 1)
    [1, 2]
    """
    return _explore(successors(n, arcs), source, [False] * n)


def components(n: int, edges: list[tuple[int, int]]) -> list[list[int]]:
    """The connected components. Loops and parallel edges are allowed. O(n+m).

    >>> components(4, [(0, 2), (3, 2)])
    [[0, 2, 3], [1]]
    """
    return _sweep(neighbours(n, edges), range(n))


def _finishing_order(graph: list[list[int]]) -> list[int]:
    """The vertices in the order in which a depth-first search finishes them."""
    seen = [False] * len(graph)
    finished = []
    stack = [(v, False) for v in range(len(graph))]
    while stack:
        u, is_done = stack.pop()
        if is_done:
            finished.append(u)
        elif not seen[u]:
            seen[u] = True
            stack.append((u, True))
            stack.extend((v, False) for v in graph[u])
    return finished


def strong_components(n: int, arcs: list[tuple[int, int]]) -> list[list[int]]:
    """The classes of vertices that all reach each other, by Kosaraju and Sharir's two searches. O(n+m).

    No arc enters the component of the vertex that finishes last, so a search against the arcs from there
    finds just that component. The same then holds for what remains.

    >>> strong_components(3, [(0, 1), (1, 0), (1, 2)])
    [[1, 0], [2]]
    """
    finished = _finishing_order(successors(n, arcs))
    return _sweep(successors(n, ((v, u) for u, v in arcs)), reversed(finished))


def isomorphism(n: int, edges1: list[tuple[int, int]], edges2: list[tuple[int, int]]) -> list[int] | None:
    """A list whose entry u is u's image under an isomorphism of two simple graphs, or None if none exists.

    Backtracking drops a partial map as soon as it gets a degree, an edge or a non-edge wrong. That is
    O(n² · n!) at worst, and quick for n ≤ 12.

    >>> isomorphism(3, [(0, 1), (1, 2)], [(0, 1), (0, 2)])
    [1, 0, 2]
    """
    g = [set(around) for around in neighbours(n, edges1)]
    h = [set(around) for around in neighbours(n, edges2)]
    if sorted(map(len, g)) != sorted(map(len, h)):
        return None

    def extend(image: list[int]) -> list[int] | None:
        u = len(image)
        if u == n:
            return image
        for v in range(n):
            is_candidate = v not in image and len(g[u]) == len(h[v])
            if is_candidate and all((w in g[u]) == (image[w] in h[v]) for w in range(u)):
                complete = extend([*image, v])
                if complete is not None:
                    return complete
        return None

    return extend([])
