from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear
from reference.hardness import is_colouring, three_colouring

from ..graphs import SIX_VERTICES, Edges, coloured_by, colouring_fault, groetzsch, ring, wheel

FOOLS_GREEDY = [(int(u), int(v)) for u, v in zip("223444667888889", "010012010135676", strict=True)]


def nearly_coloured(rng: Draws, n: int) -> Arguments:
    colours = [rng.randrange(3) for _ in range(n)]
    edges = coloured_by(rng, colours, 2 * n)
    if rng.randrange(2):
        colours[rng.randrange(n)] = rng.choice((0, 1, 2, 0, 1, 2, 3, -1))
    return n, edges, colours


def planted(rng: Draws, _: int) -> Arguments:
    """Often too hard for a greedy choice, yet too small for backtracking to take long on any draw."""
    colours = [rng.randrange(3) for _ in range(11)]
    return 11, [(u, v) for u, v in rng.edges(11, 36, 28) if colours[u] != colours[v]]


def verify(colours: list[int] | None, n: int, edges: Edges) -> bool | str:
    if colours is None:
        found = three_colouring(n, edges)
        return found is None or f"{found} is a 3-colouring"
    return colouring_fault(colours, n, edges) or True


exercise = Exercise(
    Function(
        is_colouring,
        Correct(
            "Verifies a colouring",
            25,
            inputs=nearly_coloured,
            examples=[(2, [(0, 1)], [0]), (2, [(0, 1)], [0, 1, 2]), (3, [(0, 1)], [0, 1]), (2, [(1, 0)], [2, 2])],
            hint="Check the list's length first, then the colour of every vertex, with edges or not, then the edges.",
        ),
        Growth(
            "Verifies in O(n + m) time",
            15,
            bound=linear(),
            families={"a ring with 2n edges": lambda rng, n: (n, ring(n, 1, 2), [0, 1, 2] * (n // 3))},
            sizes=(600, 2400, 9600),
            limit=2,  # lets a logarithm through
            hint="One pass over the colours and one over the edges are enough.",
        ),
    ),
    Function(
        three_colouring,
        Correct(
            "Finds a colouring just when there is one",
            45,
            inputs=lambda rng, n: (n, rng.edges(n, n * (n - 1) // 2 + 4 * (n > 3))),
            examples=[(6, SIX_VERTICES), (6, wheel(6)), (7, wheel(7)), (7, ring(7, 1, 2)), (10, FOOLS_GREEDY)],
            up_to=8,
            count=150,
            hint="The first free colour may be the wrong one. When you go back, undo the choice and try the next.",
        ),
        Correct(
            "Copes with up to 15 vertices",
            15,
            inputs=planted,
            tiny=0,
            count=150,
            examples=[(11, groetzsch()), (14, ring(14, 1, 2)), (15, ring(15, 1, 2)), (15, ring(15, 1, 5, 7))],
            hint="Give up a partial colouring as soon as an edge joins two vertices of the same colour, "
            "and go back to try another.",
        ),
        verify=verify,
    ),
    order=2,
    difficulty=1,
)
