from grader.authoring import Correct, Exercise, Function, Growth, linear
from reference.hardness import is_colouring, three_colouring

from ..graphs import SIX_VERTICES, Edges, colouring_fault, groetzsch, ring, wheel
from .colourings import coloured, nearly_coloured, planted, with_a_bad_colour, with_a_bad_edge, with_a_wrong_length

FOOLS_GREEDY = [(int(u), int(v)) for u, v in zip("223444667888889", "010012010135676", strict=True)]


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
            families={"a graph with 2n edges": coloured},
            untimed={
                "a graph with one bad edge": lambda rng, n: with_a_bad_edge(rng, n, rng.randrange(2 * n)),
                "a graph whose last edge is bad": lambda rng, n: with_a_bad_edge(rng, n, -1),
                "a graph with one bad colour": lambda rng, n: with_a_bad_colour(
                    rng, n, rng.choice((-1, rng.randrange(n)))
                ),
                "a list of the wrong length": with_a_wrong_length,
            },
            sizes=(400, 1200, 4000),
            smallest=15,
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
            count=100,
            examples=[(11, groetzsch()), (14, ring(14, 1, 2)), (15, ring(15, 1, 2)), (15, ring(15, 1, 5, 7))],
            hint="Give up a partial colouring as soon as an edge joins two vertices of the same colour, "
            "and go back to try another.",
        ),
        verify=verify,
    ),
    order=2,
    difficulty=1,
    accepted=["range:three_colouring.n"],  # the statement ends at 15 vertices
)
