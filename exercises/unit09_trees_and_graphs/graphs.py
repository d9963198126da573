"""Graphs of fixed shapes, as lists of pairs."""

from grader.authoring import Draws

Edges = list[tuple[int, int]]


def cycles(n: int, count: int = 1) -> Edges:
    """`count` cycles of equal length, which share the n vertices."""
    length = n // count
    return [(v, v - v % length + (v + 1) % length) for v in range(n)]


def ladder(n: int, *, twisted: bool = False) -> Edges:
    """n/2 rungs closed into a ring, or a Möbius band. Every degree is 3."""
    rungs, rails = [(v, v + 1) for v in range(0, n, 2)], [(v, v + 2) for v in range(n - 2)]
    return [*rungs, *rails, (n - 2, int(twisted)), (n - 1, int(not twisted))]


def written(pairs: str) -> Edges:
    """Edges from pairs of hexadecimal digits, such as "01 1a"."""
    return [(int(pair[0], 16), int(pair[1], 16)) for pair in pairs.split()]


def renamed(rng: Draws, n: int, edges: Edges) -> Edges:
    """The same graph with its vertices numbered at random."""
    name = rng.sample(range(n), n)
    return sorted((name[u], name[v]) for u, v in edges)
