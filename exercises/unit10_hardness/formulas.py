"""Random literals, formulas and examples, and the checking of a formula's literals."""

from grader.authoring import Draws

Formula = list[list[int]]  # the clauses of a CNF, or the terms of a DNF


def literal(rng: Draws, n: int) -> int:
    return rng.randint(1, n) * rng.choice((1, -1))


def bits(rng: Draws, n: int) -> tuple[int, ...]:
    return tuple(rng.randrange(2) for _ in range(n))


def stray_literal(formula: Formula, n: int) -> str | None:
    """A reason, if the formula has a literal of none of the n variables."""
    strays = (x for part in formula for x in part if not 1 <= abs(x) <= n)
    return next((f"{x} is not a literal, as the variables run from 1 to {n}" for x in strays), None)
