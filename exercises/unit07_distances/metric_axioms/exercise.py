from grader.authoring import Arguments, Box, Correct, Exercise, Function, Growth, power
from reference.distances import violation

from ..tables import table
from .spaces import nearly_a_metric
from .witnesses import is_witness

ON_A_LINE = Box(lambda rng, x, y: abs(x - y), "lambda x, y: abs(x - y)")


def on_three(ab: float, ac: float, bc: float) -> Arguments:
    return list("abc"), table("abc", [[0, ab, ac], [ab, 0, bc], [ac, bc, 0]])


exercise = Exercise(
    Function(
        violation,
        Correct(
            "Finds a broken axiom, if there is one",
            70,
            inputs=nearly_a_metric,
            examples=[
                *(on_three(*sides) for sides in ((3, 1, 1), (1, 3, 1), (1, 1, 3), (0.25, 0.5, 0.25), (1, 2.25, 1))),
                ([], ON_A_LINE),
                ([7, 0, -3, 2], ON_A_LINE),
            ],
            up_to=20,
            count=150,
            hint="Try each point with itself, and each triple in every order. "
            "In a triangle, y is the point between x and z.",
        ),
        Growth(
            "Calls the distance O(n²) times",
            30,
            meter="calls",
            bound=power(2),
            families={"points on a line": lambda rng, n: (rng.sample(range(100), n), ON_A_LINE)},
            sizes=(6, 11, 20),
            hint="There are n³ triples but only n² pairs. Ask for each distance once, and store it.",
        ),
        verify=is_witness,
    ),
    order=1,
    difficulty=1,
    accepted=["range:violation.points"],  # the statement ends at 20 points
)
