"""Random graphs that are built around a colouring."""

from itertools import combinations

from grader.authoring import Arguments, Draws

from ..draws import in_bulk
from ..graphs import Edges, coloured_by, ring


def nearly_coloured(rng: Draws, n: int) -> Arguments:
    colours = [rng.randrange(3) for _ in range(n)]
    edges = coloured_by(rng, colours, 2 * n)
    if rng.randrange(2):
        colours[rng.randrange(n)] = rng.choice((0, 1, 2, 0, 1, 2, 3, -1))
    elif n > 3 and rng.randrange(3) == 0:
        colours = rng.choice((colours[:-1], [*colours, 0]))
    return n, edges, colours


def coloured(rng: Draws, n: int) -> Arguments:
    """A right colouring of up to 2n edges. Many meet at vertex 0, and the last vertex has none."""
    colours = rng.sample([v % 3 for v in range(n)], n)
    tails = [0] * (n // 2) + rng.choices(range(n - 1), k=3 * n)
    pairs = zip(tails, rng.choices(range(n - 1), k=len(tails)), strict=True)
    edges = {(u, v) if u < v else (v, u): (u, v) for u, v in pairs if colours[u] != colours[v]}
    return n, list(edges.values())[: 2 * n], colours


def with_a_bad_edge(rng: Draws, n: int, place: int) -> Arguments:
    _, edges, colours = coloured(rng, n)
    colour = rng.randrange(3)
    edges[place % len(edges)] = tuple(rng.sample([v for v in range(n) if colours[v] == colour], 2))
    return n, edges, colours


def with_a_bad_colour(rng: Draws, n: int, vertex: int) -> Arguments:
    _, edges, colours = coloured(rng, n)
    colours[vertex] = rng.choice((-1, 3, rng.randint(4, 99)))
    return n, edges, colours


def with_a_wrong_length(rng: Draws, n: int) -> Arguments:
    _, edges, colours = coloured(rng, n)
    return n, edges, rng.choice((colours[:-1], [*colours, 0]))


def _dense_enough(rng: Draws, n: int) -> Edges:
    """Every vertex has three neighbours or more, which keeps backtracking short. It may have no colouring."""
    pairs = rng.sample(list(combinations(range(n), 2)), n * (n - 1) // 2)
    allowed = [(u, v) for u, v in pairs if u % 3 != v % 3]
    edges = allowed[: rng.choice((2 * n, 2 * n + 3, 2 * n + 3, 3 * n, rng.randint(n, len(allowed))))]
    for v in range(n):
        edges += [edge for edge in allowed if v in edge and edge not in edges][: max(0, 3 - sum(v in e for e in edges))]
    if rng.randrange(3) == 0:
        edges += [(u, v) for u, v in pairs if u % 3 == v % 3][:2]
    return edges


def planted(rng: Draws, _: int) -> Arguments:
    """It has few colourings or none. Greedy choices hardly ever colour a ring of triangles, in any order."""
    n, is_ring = rng.choice((9, 10, 11, 12, 13, 14, 14, *[15] * 9)), rng.randrange(3) == 2
    rng = in_bulk(rng)
    edges = rng.sample(ring(n, 1, 2), 2 * n - rng.randrange(2)) if is_ring else _dense_enough(rng, n)
    name = rng.sample(range(n), n)
    return n, [tuple(rng.sample((name[u], name[v]), 2)) for u, v in rng.sample(edges, len(edges))]
