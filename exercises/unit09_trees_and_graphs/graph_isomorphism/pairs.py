"""Random pairs of graphs that are isomorphic, or nearly so."""

from grader.authoring import Arguments, Draws

from ..graphs import Edges, cycles, renamed


def _swapped(rng: Draws, edges: Edges, tries: int, keep: int = 0) -> Edges:
    """Two edges exchange an end, which changes no degree. The first `keep` edges stay."""
    edges = edges.copy()
    for _ in range(tries if len(edges) > keep + 1 else 0):
        i, j = rng.sample(range(keep, len(edges)), 2)
        (a, b), (c, d) = edges[i], rng.sample(edges[j], 2)
        if len({a, b, c, d}) == 4 and not {(a, c), (c, a), (b, d), (d, b)} & set(edges):
            edges[i], edges[j] = (a, c), (b, d)
    return edges


def regular(rng: Draws, n: int, degree: int) -> Edges:
    """A cycle with random chords. Each vertex is joined to the next, which keeps backtracking short on every draw.

    If n and the degree are both odd, the degree is one less.
    """
    chords = [(v, (v + step) % n) for step in range(2, degree // 2 + 1) for v in range(n)]
    if degree % 2 and n % 2 == 0:
        chords += [(v, v + n // 2) for v in range(n // 2)]
    return _swapped(rng, cycles(n) + chords, 2 * n, keep=n)


def with_a_copy(rng: Draws, n: int, edges: Edges) -> Arguments:
    return n, edges, renamed(rng, n, edges)


def _any_graphs(rng: Draws, n: int) -> Arguments:
    """A graph, and a renamed copy in which a few edges may have been dropped or added."""
    edges = rng.edges(n, n * (n - 1) // 2 + 2 * (n > 3))
    changed = {frozenset(edge) for edge in edges} ^ {frozenset(edge) for edge in rng.edges(n, 2 * rng.randrange(2))}
    return n, edges, renamed(rng, n, sorted((min(edge), max(edge)) for edge in changed))


def _alike_graphs(rng: Draws, n: int) -> Arguments:
    """The two have the same degrees, unless one lacks an edge. Of degree 2, they may not be connected."""
    edges = regular(rng, n, rng.choice((2, 3, 3, 4, 4, 5, 6, n - 4)))
    if rng.randrange(3) == 0:
        edges = edges[:n] + [chord for chord in edges[n:] if rng.randrange(4)]
    edges = _swapped(rng, edges, rng.randrange(3))
    other = rng.choice((edges, edges, edges, _swapped(rng, edges, 4), _swapped(rng, edges, 4), edges[:-1]))
    if rng.randrange(2):
        edges, other = other, edges
    return n, edges, renamed(rng, n, other)


def two_graphs(rng: Draws, n: int) -> Arguments:
    """Larger graphs have no lone vertices, whose images plain backtracking would try in every order."""
    return _any_graphs(rng, n) if n <= 6 else _alike_graphs(rng, n)
