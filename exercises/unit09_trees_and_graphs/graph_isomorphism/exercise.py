from grader.authoring import Bound, Correct, Exercise, Function, Growth
from reference.graphs import isomorphism

from ..graphs import Edges, cycles, ladder, written
from .pairs import regular, two_graphs, with_a_copy

# Every degree is 4 in both, and they have the same eigenvalues.
COSPECTRAL = (
    written("01 02 03 04 13 15 16 23 27 28 35 45 46 49 59 67 68 78 79 89"),
    written("01 02 03 04 14 15 16 23 26 27 37 38 45 49 56 58 69 78 79 89"),
)
# Every degree is 3, and only one map takes one numbering of Frucht's graph to the other.
FRUCHT = written("01 12 23 34 45 56 67 78 89 9a ab b0 07 1b 2a 35 49 68")


def verify(image: list[int] | None, n: int, edges1: Edges, edges2: Edges) -> bool | str:
    if image is None:
        found = isomorphism(n, edges1, edges2)
        return found is None or f"{found} is an isomorphism"
    if sorted(image) != list(range(n)):
        return f"the list must have each vertex from 0 to {n - 1} once"
    targets = {frozenset(edge) for edge in edges2}
    for u, v in edges1:
        if frozenset((image[u], image[v])) not in targets:
            return f"the edge {u, v} goes to {image[u], image[v]}, which is not an edge of the second graph"
    return len(edges1) == len(edges2) or "the second graph has more edges than the first"


exercise = Exercise(
    Function(
        isomorphism,
        Correct(
            "Finds an isomorphism just when there is one",
            65,
            inputs=two_graphs,
            examples=[
                (5, written("01 02 03 04"), written("01 12 23 30")),
                (6, cycles(6), cycles(6, 2)),
                (6, ladder(6), ladder(6, twisted=True)),
                (7, written("01 12 20 34 45 56 63"), written("01 12 23 30 45 56 64")),
                (10, *COSPECTRAL),
                (12, FRUCHT, [((5 * u + 7) % 12, (5 * v + 7) % 12) for u, v in FRUCHT]),
            ],
            up_to=12,
            count=150,
            hint="Entry u is the image of vertex u of the first graph. "
            "Check non-edges too, and undo a choice that fails.",
        ),
        Growth(
            "Does not try every permutation",
            35,
            bound=Bound("4ⁿ", lambda n: 4**n),
            families={
                "a ring ladder and a twisted one": lambda rng, n: (n, ladder(n), ladder(n, twisted=True)),
                "one cycle and two": lambda rng, n: (n, cycles(n), cycles(n, 2)),
                "a ladder and a renamed copy": lambda rng, n: with_a_copy(rng, n, ladder(n)),
            },
            untimed={"a graph of degree 3 and a renamed copy": lambda rng, n: with_a_copy(rng, n, regular(rng, n, 3))},
            sizes=(6, 8, 10, 12),
            smallest=6,
            cap=500,
            hint="As you place a vertex, check only its pairs with the vertices already mapped. "
            "Keep the edges in a set.",
        ),
        verify=verify,
    ),
    order=5,
    difficulty=2,
    accepted=["range:isomorphism.n"],  # the statement ends at 12 vertices
)
