from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear

from .model import best_run


def short_list(rng: Draws, size: int) -> Arguments:
    """The arguments of one call, as a tuple. Draw only from `rng`, so that a failing input can be shrunk."""
    return (rng.list(lambda: rng.randint(-size, size), size),)


exercise = Exercise(
    Function(
        best_run,
        Correct(
            "Finds the largest sum",
            60,
            inputs=short_list,
            hint="A run may be empty, and may start and end anywhere.",
        ),
        Growth(
            "Takes O(n) time",
            40,
            bound=linear(),
            families={"random numbers": lambda rng, n: ([rng.randint(-9999, 9999) for _ in range(n)],)},
            sizes=(512, 4096, 32768),
            hint="One pass is enough: keep the best sum of a run that ends at the current item.",
        ),
    ),
    difficulty=1,
)
