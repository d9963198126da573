from collections.abc import Callable, Mapping, Sequence

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, any_order, linear
from reference.graphs import components, reachable, strong_components

from ..graphs import cycles
from .digraphs import chain_of_cycles, multigraph, paths_and_stars, star_and_path

SIZES = (400, 1200, 4000)
LONG_CYCLES = [(300, cycles(300)), (300, [*reversed(cycles(300, 2)), (0, 299)])]


def same_classes(got: list[list[int]], expected: list[list[int]]) -> bool:
    return sorted(map(sorted, got)) == sorted(map(sorted, expected))


def in_linear_time(
    points: int, families: Mapping[str, Callable[[Draws, int], Arguments]], sizes: Sequence[int], hint: str
) -> Growth:
    """A limit of 2 allows a logarithmic factor, for union-find and for sorting the answer."""
    return Growth("Takes O(n + m) time", points, bound=linear(), families=families, sizes=sizes, limit=2, hint=hint)


exercise = Exercise(
    Function(
        reachable,
        Correct(
            "Finds what the source reaches",
            15,
            inputs=lambda rng, n: (*multigraph(rng, n), rng.randrange(n)),
            examples=[(*graph, 200) for graph in LONG_CYCLES],
            hint="An arc goes one way only. List the source, and each vertex once, however many arcs lead to it.",
        ),
        in_linear_time(
            10,
            {"a star and a long path": star_and_path},
            (400, 2400, 12_000),
            "`v in a_list` and `pop(0)` are slow: use a set, and a deque or a stack.",
        ),
        compare=any_order,
    ),
    Function(
        components,
        Correct(
            "Finds the components",
            20,
            inputs=multigraph,
            examples=LONG_CYCLES,
            hint="An edge goes both ways, and a vertex without edges is a component too.",
        ),
        in_linear_time(
            10,
            {"paths and stars": paths_and_stars},
            SIZES,
            "Let all searches share the seen vertices. In union-find, compress paths.",
        ),
        compare=same_classes,
    ),
    Function(
        strong_components,
        Correct(
            "Finds the strong components",
            30,
            inputs=multigraph,
            examples=LONG_CYCLES,
            count=150,
            hint="Record a vertex when the search finishes it, not when it reaches it. Then search the reversed arcs.",
        ),
        in_linear_time(
            15,
            {"a chain of cycles": chain_of_cycles},
            SIZES,
            "A new search from each vertex is quadratic. Two passes are enough.",
        ),
        compare=same_classes,
    ),
    order=4,
    difficulty=2,
)
