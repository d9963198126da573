from grader.authoring import Correct, Exercise, Function, Growth, Mean, linear
from reference.amplification import stable_set

from .graphs import clearly_worse, dense, graph, hard_graphs, is_stable, largest, promised, sparse, star

exercise = Exercise(
    Function(
        stable_set,
        Correct(
            "Returns a stable set on every run",
            30,
            inputs=graph,
            seeds=6,
            hint="Look at every edge after the vertices have been drawn. Remember that a graph may have no edges.",
        ),
        Mean(
            "Has a mean size of at least np − mp²",
            45,
            cases=hard_graphs,
            of=lambda vertices, n, edges: len(vertices),
            event="mean size",
            bound=promised,
            worse=clearly_worse,
            high=largest,
            exact=32,
            hint="Keep each vertex with probability min(1, n/2m). Then drop one end of an edge that is left, not both.",
        ),
        Growth(
            "Takes O(n + m) time",
            25,
            bound=linear("n + m"),
            families={"sparse graphs": sparse, "stars": star, "dense graphs": dense},
            sizes=(1000, 3000, 9000),
            limit=1.8,
            hint="`in` and `remove` search a whole list. Mark the kept vertices in a set or in a list of booleans.",
        ),
        verify=is_stable,
    ),
    order=6,
)
