from collections.abc import Callable

from grader.authoring import Arguments, AtMost, Correct, Draws, ErrorRate, Exercise, Function, Growth, power
from reference.learning import learn_3cnf

from ..formulas import Formula, stray_literal
from .hidden import DELTA, errs, hidden_formulas, learn_from
from .sources import all_alike, long_clauses, rare_examples, short_clauses, tiny_delta, unless_it_draws_plenty


def is_3cnf(clauses: Formula | None, n: int, *_: object) -> bool | str:
    long = (f"the clause {clause} has more than three literals" for clause in clauses or [] if len(set(clause)) > 3)
    return stray_literal(clauses or [], n) or next(long, True)


def learns(name: str, points: int, cases: Callable[[Draws], list[Arguments]], hint: str) -> ErrorRate:
    return ErrorRate(
        name,
        points,
        cases=cases,
        bound=lambda n, draw, epsilon, delta: delta,
        worse=lambda n, draw, epsilon, delta: {0.1: 0.5, 0.3: 0.9}.get(delta, 0.975 if n == 1 else 0.9),
        wrong=lambda clauses, n, draw, epsilon, delta: clauses is not None and draw.truth.error(clauses) > epsilon,
        event="an error above ε",
        hint=hint,
    )


exercise = Exercise(
    Function(
        learn_3cnf,
        Correct(
            "Returns clauses of at most three literals",
            10,
            examples=[all_alike(n, bit) for n, bit in ((1, 0), (1, 1), (2, 1), (4, 0))],
            seeds=1,
            hint="A literal is ±i, for i from 1 to n. The draws may all be positive, or all negative.",
        ),
        learns("Learns short clauses", 20, short_clauses, "Keep short clauses too. Delete only after a positive."),
        learns("Learns clauses of three literals", 15, long_clauses, "Start with all triples, in all sign patterns."),
        learns("Draws enough for a tiny δ", 5, tiny_delta, "The number of draws grows with ln(1/δ)."),
        AtMost(
            "Draws few examples when few are needed",
            5,
            examples=[all_alike(4, 0)],
            seeds=1,
            meter="draws",
            limit=lambda *_: 10_000,
            hint="Compute the number of draws from n, ε and δ.",
        ),
        Growth(
            "Draws polynomially many examples",
            15,
            meter="draws",
            bound=power(5),
            families={"negative examples": lambda rng, n: all_alike(n, 0)},
            sizes=(4, 8, 12),
            cap=500,
            hint="The number of draws depends on the number of clauses, not on the 2ⁿ possible examples.",
        ),
        verify=is_3cnf,
    ),
    Function(
        learn_3cnf,
        learns(
            "Draws enough to see rare examples", 15, rare_examples, "Draws grow with 1/ε and the number of clauses."
        ),
        verify=is_3cnf,
        driver=unless_it_draws_plenty,
    ),
    Function(
        learn_3cnf,
        ErrorRate(
            "Learns three terms on many variables",
            15,
            cases=hidden_formulas,
            bound=DELTA,
            worse=lambda n, *_: 0.975 if n > 5 else 0.9,
            wrong=errs,
            event="an error above ε",
            hint="Use all clauses on all n variables, and every distinct positive example.",
        ),
        verify=lambda answer, n, *_: is_3cnf(answer[0], n),
        driver=learn_from,
    ),
    order=5,
    difficulty=3,
    accepted=["range:learn_3cnf.n"],  # the statement stops at 12
)
