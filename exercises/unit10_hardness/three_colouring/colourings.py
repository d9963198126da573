"""Random graphs that are built around a colouring."""

from itertools import combinations

from grader.authoring import Arguments, Draws

from ..draws import in_bulk
from ..graphs import Edges, coloured_by

# Found by a local search. Greedy colouring in a random order succeeds on each about once in 100 tries.
_FOOL_ANY_ORDER = [
    [(int(pair[0], 16), int(pair[1], 16)) for pair in edges.split()]
    for edges in (
        "01 02 07 0d 13 19 1e 23 24 2d 38 45 46 4c 4e 56 57 5a 67 6b 79 8a 8c 9a 9b bc bd ce",
        "04 07 08 09 0b 0d 16 18 1a 1b 1c 1e 29 2c 2d 35 36 37 45 4b 56 5a 5c 6d 78 7e 9a de",
    )
]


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
    """A graph with few colourings or none, numbered and listed in a random order."""
    n, is_hard = rng.choice((9, 10, 11, 12, 13, 14, 14, *[15] * 9)), rng.randrange(2)
    rng = in_bulk(rng)
    edges = rng.choice(_FOOL_ANY_ORDER) if is_hard and n == 15 else _dense_enough(rng, n)
    name = rng.sample(range(n), n)
    return n, [tuple(rng.sample((name[u], name[v]), 2)) for u, v in rng.sample(edges, len(edges))]
