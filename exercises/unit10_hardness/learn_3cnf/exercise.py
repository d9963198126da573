from collections.abc import Callable

from grader.authoring import Arguments, Correct, Draws, ErrorRate, Exercise, Function, Growth, power
from reference.learning import learn_3cnf

from ..formulas import Formula, stray_literal
from .sources import Source, all_negative, long_clauses, rare_positives, short_clauses, unless_it_draws_plenty


def is_3cnf(clauses: Formula | None, n: int, *_: object) -> bool | str:
    long = (f"the clause {clause} has more than three literals" for clause in clauses or [] if len(set(clause)) > 3)
    return stray_literal(clauses or [], n) or next(long, True)


def learns(name: str, points: int, cases: Callable[[Draws], list[Arguments]], hint: str) -> ErrorRate:
    return ErrorRate(
        name,
        points,
        cases=cases,
        bound=lambda n, draw, epsilon, delta: delta,
        worse=lambda n, draw, epsilon, delta: 2 * delta + 0.3,
        wrong=lambda clauses, n, draw, epsilon, delta: clauses is not None and draw.error(clauses) > epsilon,
        event="an error above ε",
        hint=hint,
    )


exercise = Exercise(
    Function(
        learn_3cnf,
        Correct(
            "Returns clauses of at most three literals",
            10,
            examples=[(n, Source([[-1]], {(bit,) * n: 1}), 0.9, 0.9) for n, bit in ((1, 0), (1, 1), (2, 0), (4, 1))],
            seeds=1,
            hint="A literal is ±i, for i from 1 to n. The draws may all be positive, or all negative.",
        ),
        learns("Learns short clauses", 25, short_clauses, "Keep short clauses too. Delete only after a positive."),
        Growth(
            "Draws polynomially many examples",
            20,
            meter="calls",
            bound=power(5),
            families={"negative examples": all_negative},
            sizes=(4, 8, 12),
            cap=500,
            hint="The number of draws depends on the number of clauses, not on the 2ⁿ possible examples.",
        ),
        verify=is_3cnf,
    ),
    Function(
        learn_3cnf,
        learns("Learns clauses of three literals", 20, long_clauses, "Start with all triples, in all sign patterns."),
        learns(
            "Draws enough to see rare examples", 25, rare_positives, "Draws grow with 1/ε and the number of clauses."
        ),
        verify=is_3cnf,
        driver=unless_it_draws_plenty,
    ),
    order=5,
    difficulty=3,
)
