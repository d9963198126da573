"""Random formulas, with an assignment to evaluate or a black box to ask."""

from grader.authoring import Arguments, Draws

from ..draws import in_bulk
from ..formulas import Formula, bits, literal
from .oracle import with_oracle


def _cnf(rng: Draws, n: int, most: int) -> Formula:
    return rng.list(lambda: rng.list(lambda: literal(rng, n), min(n, 4), least=int(n > 1)), most)


def nearly_satisfied(rng: Draws, n: int) -> Arguments:
    """In a larger formula every clause has just one true literal, except that one clause may have none."""
    if n <= 6:
        return _cnf(rng, n, min(n + 1, 4)), bits(rng, n)
    rng = in_bulk(rng)
    assignment = bits(rng, n)
    false = [-v if bit else v for v, bit in enumerate(assignment, 1)]

    def clause() -> list[int]:
        literals = rng.sample(false, rng.choice((1, 2, 3, 3, 3, 4, 5, n)))
        literals[rng.randrange(len(literals))] *= -1
        return literals

    clauses = rng.list(clause, 5 * n, least=n)
    if rng.randrange(2):
        clauses[rng.choice((-1, rng.randrange(len(clauses))))] = rng.sample(false, rng.randrange(5))
    return clauses, assignment


def question(rng: Draws, n: int) -> Arguments:
    """A larger formula is satisfiable, and each clause has nearby variables, which keeps it easy for the black box."""
    if n <= 10:
        return with_oracle(n, _cnf(rng, n, 2 * n))
    rng = in_bulk(rng)
    true = [v if bit else -v for v, bit in enumerate(bits(rng, n), 1)]

    def clause(start: int) -> list[int]:
        first, *others = rng.sample(true[start : start + 5], rng.randint(2, 3))
        return sorted([first, *(x * rng.choice((1, -1)) for x in others)], key=abs)

    return with_oracle(n, [clause(start) for start in range(n - 2) for _ in range(2)])
