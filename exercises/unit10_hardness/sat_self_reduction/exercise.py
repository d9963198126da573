from grader.authoring import AtMost, Box, Correct, Exercise, Function, Growth, Relies, power
from reference.hardness import find_assignment, satisfies

from ..formulas import Formula
from .oracle import is_satisfiable, small_with_a_liar, two_parities, with_a_liar, with_oracle
from .questions import nearly_satisfied, question


def verify(answer: tuple[int, ...] | None, n: int, clauses: Formula, oracle: Box) -> bool | str:
    if answer is None:
        return not is_satisfiable(clauses) or "the formula can be satisfied"
    if len(answer) != n or not set(answer) <= {0, 1}:
        return f"an assignment has one bit, 0 or 1, for each variable from 1 to {n}"
    return next((f"the clause {c} is false" for c in clauses if not satisfies([c], answer)), True)


exercise = Exercise(
    Function(
        satisfies,
        Correct(
            "Evaluates a formula",
            20,
            inputs=nearly_satisfied,
            up_to=40,
            hint="Variable i is `assignment[i - 1]`. Every clause needs a true literal, so an empty clause is false.",
        ),
    ),
    Function(
        find_assignment,
        Correct(
            "Finds an assignment just when there is one",
            40,
            inputs=question,
            examples=[with_oracle(2, [[1, 2], [1, -2], [-1, 2], [-1, -2]]), with_oracle(3, [[1, -1], [-2, -2]])],
            up_to=10,
            seeds=1,
            hint="Keep every earlier choice in the formula that you ask about. "
            "The formula may have no solution at all.",
        ),
        AtMost(
            "Calls the black box at most n + 1 times",
            20,
            inputs=question,
            up_to=40,
            count=8,
            seeds=1,
            limit=lambda n, clauses, oracle: n + 1,
            hint="If one value of a variable fails, the other must work: there is no need to ask.",
        ),
        Growth(
            "Does polynomial work of its own",
            20,
            bound=power(4),
            families={
                "satisfiable formulas": lambda rng, n: two_parities(rng, n, agree=True),
                "unsatisfiable formulas": lambda rng, n: two_parities(rng, n, agree=False),
            },
            sizes=(12, 24, 39),
            smallest=3,
            hint="Do not search for the assignment yourself. Each answer of the black box decides one variable.",
        ),
        Relies(
            "Leaves the searching to the black box",
            misleading=with_a_liar,
            hint="Ask the black box about each variable, and keep the value that its answer gives.",
        ),
        Relies(
            "Asks the black box even when few variables are left",
            misleading=small_with_a_liar,
            hint="Do not try out the assignments of the last few variables. Ask about them as about the others.",
        ),
        verify=verify,
    ),
    order=1,
    difficulty=2,
)
