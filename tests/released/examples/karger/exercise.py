from itertools import combinations, product

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function

from .model import contract

Edges = list[tuple[int, int]]


def connected(rng: Draws, size: int) -> Arguments:
    n = rng.randint(2, size + 1)
    return n, [(rng.randrange(v), v) for v in range(1, n)] + rng.edges(n, 2 * (size - 1))


def is_side(side: set[int], n: int, edges: Edges) -> bool | str:
    return set() < side < set(range(n)) or "a side holds some of the vertices, but not all"


def two_clusters(rng: Draws, inside: int, between: int, about: str) -> Case:
    """Two sets of four vertices, with `inside` copies of each edge within them. The only minimum cut parts them."""
    vertices = rng.sample(range(8), 8)
    left, right = vertices[:4], vertices[4:]
    edges = [*combinations(left, 2), *combinations(right, 2)] * inside + list(product(left, right))[:between]
    return Case((8, rng.sample(edges, len(edges))), about)


def misses(side: set[int], n: int, edges: Edges) -> bool:
    """In both hard cases, the minimum cut is the only one below the lowest degree."""
    lowest_degree = min(sum(vertex in edge for edge in edges) for vertex in range(n))
    return sum((u in side) != (v in side) for u, v in edges) >= lowest_degree


exercise = Exercise(
    Function(
        contract,
        Correct("Returns one side of a cut", 30, inputs=connected, up_to=11, hint="Stop when two vertices are left."),
        ErrorRate(
            "Finds a minimum cut with probability at least 2/(n(n−1))",
            70,
            cases=lambda rng: [
                two_clusters(rng, 1, 2, "Two edges join two cliques."),
                two_clusters(rng, 6, 16, "All vertices are neighbours, and only parallel edges set the sides apart."),
            ],
            wrong=misses,
            event="a cut that is not minimum",
            bound=lambda n, edges: 1 - 2 / (n * (n - 1)),
            worse=lambda n, edges: 1 - 0.5 / (n * (n - 1)),
            hint="Choose among all edges that are not loops, and count each parallel edge.",
        ),
        verify=is_side,
    ),
)
