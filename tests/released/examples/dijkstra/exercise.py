from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, n_log_n

from .model import distances


def weighted_graph(rng: Draws, size: int) -> Arguments:
    """Each edge is drawn whole inside `rng.list`, so that shrinking can delete it with its weight."""
    n = rng.randint(1, size)
    edges = rng.list(lambda: (rng.randrange(n), rng.randrange(n), rng.randint(0, size)), 3 * (size - 1))
    return n, edges, rng.randrange(n)


def sparse(rng: Draws, n: int) -> Arguments:
    tree = [(rng.randrange(v), v) for v in range(1, n)]
    return n, [(u, v, rng.randint(1, 1000)) for u, v in tree + rng.edges(n, n, n)], 0


def path_with_shortcuts(rng: Draws, n: int) -> Arguments:
    """Every vertex is waiting from the start, and a search without priorities improves each many times."""
    return n, [*((0, v, 2 * v) for v in range(n - 1, 1, -1)), *((v - 1, v, 1) for v in range(n - 1, 0, -1))], 0


exercise = Exercise(
    Function(
        distances,
        Correct(
            "Finds every distance",
            60,
            inputs=weighted_graph,
            hint="A distance is final when its vertex leaves the heap, not when it enters.",
        ),
        Growth(
            "Takes O((n + m) log n) time",
            40,
            bound=n_log_n(),
            families={"sparse graphs": sparse, "a path with costly shortcuts": path_with_shortcuts},
            sizes=(256, 1024, 4096),
            hint="Scanning all vertices for the nearest takes n steps each time. Keep them in a heap.",
        ),
    ),
)
