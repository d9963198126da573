"""Graphs, and what the theorem promises of a stable set in them."""

from itertools import combinations

from grader.authoring import Arguments, Case, Draws

Edges = list[tuple[int, int]]


def graph(rng: Draws, size: int) -> Arguments:
    n = rng.randint(1, size)
    return n, rng.edges(n, 2 * size - 2)


def is_stable(vertices: list[int], n: int, edges: Edges) -> bool | str:
    kept = set(vertices)
    if invalid := [v for v in vertices if not 0 <= v < n]:
        return f"{invalid[0]} is not a vertex"
    if len(kept) < len(vertices):
        return "a vertex is listed twice"
    return next((f"an edge joins {u} and {v}" for u, v in edges if u in kept and v in kept), True)


def promised(n: int, edges: Edges) -> float:
    p = min(1, n / (2 * len(edges))) if edges else 1
    return n * p - len(edges) * p**2


def hard_graphs(rng: Draws) -> list[Case]:
    star = "Whenever the centre of this star is kept, nothing else can be."
    return [
        Case((3, []), "There are no edges."),
        Case((7, [(0, 1), (3, 2), (4, 5)]), "No two edges share an end."),
        Case((6, [(0, v) for v in range(1, 6)]), star),
        Case((6, [(v, 5) for v in range(5)]), star),
        Case((5, list(combinations(range(5), 2))), "All pairs of vertices are joined."),
        Case((24, [(u, v) for u in range(2) for v in range(2, 24)]), "Two vertices are joined to all the others."),
    ]
