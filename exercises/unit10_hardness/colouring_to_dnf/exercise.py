from itertools import combinations

from grader.authoring import Correct, Exercise, Function, any_order
from reference.learning import colouring_from_dnf, dnf_from_colouring, is_consistent, sample_from_graph

from ..graphs import SIX_VERTICES
from .reduction import covering_terms, graph, terms_and_sample, verify_colouring, verify_dnf

TERMS = [[1, 2, 4, 5, 6], [1, 3, 6], [2, 3, 4, 5]]

exercise = Exercise(
    Function(
        sample_from_graph,
        Correct(
            "Makes the sample of a graph",
            20,
            inputs=graph,
            examples=[(6, SIX_VERTICES), (20, list(combinations(range(20), 2)))],
            count=30,
            hint="An example is all ones, except for a 0 at its vertex or at the two ends of its edge.",
        ),
        compare=lambda got, expected: all(map(any_order, got, expected)),
    ),
    Function(
        dnf_from_colouring,
        Correct(
            "Turns a colouring into a consistent DNF",
            25,
            inputs=lambda rng, n: ([rng.randrange(3) for _ in range(n)],),
            examples=[([2, 1, 0, 1, 1, 2],)],
            hint="A colour's term has the vertices of the other colours, and vertex v is variable v + 1.",
        ),
        verify=verify_dnf,
    ),
    Function(
        colouring_from_dnf,
        Correct(
            "Turns any consistent DNF into a colouring",
            35,
            inputs=covering_terms,
            examples=[(6, TERMS), (3, [[-2], [2, 3], [1, 2]]), (3, [[-1], [-2], [-3]]), (3, [[-1, -2], [1], [2]])],
            count=100,
            hint="Evaluate each term on the vertex's example. It is not enough to look at which variables it has.",
        ),
        verify=verify_colouring,
    ),
    Function(
        is_consistent,
        Correct(
            "Tells whether a DNF is consistent",
            20,
            inputs=terms_and_sample,
            examples=[(TERMS, *sample_from_graph(6, edges)) for edges in (SIX_VERTICES, [*SIX_VERTICES, (1, 3)])],
            count=80,
            hint="Some term must accept each positive, and no term may accept a negative. "
            "An empty term accepts every example.",
        ),
    ),
    order=3,
    difficulty=2,
    accepted=["range:*.n", "range:dnf_from_colouring.colours"],  # the statement ends at 20 vertices
)
