from collections.abc import Callable

from grader.authoring import Correct, Exercise, Function, Growth, power
from reference.trees import binary_trees, dewey_trees


def counting(model: Callable[[int], int], hint: str) -> Function:
    return Function(
        model,
        Correct(
            "Counts exactly",
            30,
            inputs=lambda rng, n: (n,),
            up_to=100,
            tiny=100,
            count=0,
            hint=f"{hint} If only the last digits are wrong, a float has rounded them: divide with `//`.",
        ),
        Growth(
            "Takes polynomial time",
            20,
            bound=power(4),
            families={"trees of n nodes": lambda rng, n: (n,)},
            sizes=(5, 10, 20, 40, 70),
            cap=500,
            hint="The count for each smaller size is needed many times. Compute it once, and keep it in a table.",
        ),
    )


exercise = Exercise(
    counting(dewey_trees, "The root is one of the n nodes, and its first subtree has from 1 to n − 1."),
    counting(binary_trees, "The root is one of the n nodes, and either subtree may be empty."),
    order=2,
    difficulty=1,
    accepted=["guess:*"],  # every n of the range is tried, so a table that passes is right
)
