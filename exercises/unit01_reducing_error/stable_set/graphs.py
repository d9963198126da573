"""Graphs, and what the theorem promises of a stable set in them."""

from itertools import combinations
from math import isqrt

from grader.authoring import Arguments, Case, Draws

Edges = list[tuple[int, int]]
Graph = tuple[int, Edges]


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


def clearly_worse(n: int, edges: Edges) -> float:
    """The larger the graph, the further a mistake falls short, and the fewer trials it takes to see that."""
    mean = promised(n, edges)
    return min(0.6 * mean, 2 + 0.05 * mean)


def largest(n: int, edges: Edges) -> int:
    """No stable set is larger, since it has at most one vertex in each of so many cliques that cover the graph."""
    neighbours: list[set[int]] = [set() for _ in range(n)]
    for u, v in edges:
        neighbours[u].add(v)
        neighbours[v].add(u)
    left, count = set(range(n)), 0
    while left:
        count += 1
        common = neighbours[left.pop()] & left
        while common:
            left.remove(v := common.pop())
            common &= neighbours[v]
    return count


def relabelled(rng: Draws, n: int, edges: Edges) -> Graph:
    label = rng.sample(range(n), n)
    return n, [(label[u], label[v]) for u, v in edges]


def cliques(rng: Draws, count: int, size: int, isolated: int = 0) -> Graph:
    edges = [pair for start in range(0, count * size, size) for pair in combinations(range(start, start + size), 2)]
    return relabelled(rng, count * size + isolated, edges)


def hubs(n: int, centres: list[int], outward: bool) -> Graph:
    """The centres are joined to each other, and to all the rest."""
    edges = [*combinations(centres, 2), *((u, v) for u in centres for v in range(n) if v not in centres)]
    return n, edges if outward else [(v, u) for u, v in edges]


def cycle(n: int) -> Graph:
    return n, [(v, (v + 1) % n) for v in range(n)]


def sparse(rng: Draws, size: int) -> Graph:
    return size * 2 // 3, rng.edges(size * 2 // 3, size // 3, size // 3)


def star(rng: Draws, size: int) -> Graph:
    return hubs(size // 2, [rng.randrange(size // 2)], outward=True)


def dense(rng: Draws, size: int) -> Graph:
    """The degrees grow with the size."""
    n = min(size, 10 * isqrt(size))
    return n, rng.edges(n, size - n, size - n)


def hard_graphs(rng: Draws) -> list[Case]:
    """Choices that are fixed, as by a seed, are unlikely to do well on all of the small graphs."""
    centre = "Whenever a vertex of high degree is kept, little else can be."
    apart = "No two edges share an end."
    clique = "It consists of cliques, and each can give one vertex."
    n, pairs = rng.randint(50, 90), rng.randint(2500, 2900)
    return [
        Case((rng.randint(1, 90), []), "There are no edges."),
        Case(cliques(rng, rng.randint(3, 30), 2, rng.randint(0, 9)), apart),
        *(Case(hubs(120, [0, 1, 2, 117, 118, 119], outward), centre) for outward in (True, False)),
        Case(hubs(n, [rng.choice((0, rng.randrange(n), n - 1))], rng.choice((True, False))), centre),
        Case(cycle(rng.randint(12, 40)), "It is a cycle, with its vertices and edges in order."),
        *(Case(cliques(rng, count, rng.randint(3, 9)), clique) for count in (1, 1, 2, 2, 2, 2, 4, 4)),
        Case(cliques(rng, 20, 29), clique),
        Case(cliques(rng, pairs, 2, 9000 - 3 * pairs), apart),
        Case(hubs(4500, [0], outward=True), centre),
    ]
