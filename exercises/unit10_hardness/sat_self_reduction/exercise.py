from grader.authoring import Arguments, AtMost, Box, Correct, Draws, Exercise, Function, Growth, power
from reference.hardness import find_assignment, satisfies

from ..formulas import Formula, bits, literal
from .oracle import is_satisfiable, two_parities, with_oracle


def cnf(rng: Draws, n: int, most: int) -> Formula:
    return rng.list(lambda: rng.list(lambda: literal(rng, n), min(n, 4), least=int(n > 1)), most)


def question(rng: Draws, n: int) -> Arguments:
    return with_oracle(n, cnf(rng, n, 2 * n))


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
            inputs=lambda rng, n: (cnf(rng, n, min(n + 1, 4)), bits(rng, n)),
            up_to=12,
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
            up_to=8,
            count=20,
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
        verify=verify,
    ),
    order=1,
    difficulty=2,
)
