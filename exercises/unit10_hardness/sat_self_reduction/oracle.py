"""The black box that decides SAT, and formulas that are easy for it but hard for plain backtracking."""

from collections.abc import Iterable
from itertools import product
from math import prod

from grader.authoring import Arguments, Box, Draws

from ..formulas import Formula, bits

_Clauses = frozenset[frozenset[int]]
_MOST_WORK = 10**6  # literals read for one question: far more than any formula here needs


def _given(clauses: _Clauses, true: set[int]) -> _Clauses:
    false = {-x for x in true}
    return frozenset(c if c.isdisjoint(false) else c - false for c in clauses if c.isdisjoint(true))


def is_satisfiable(clauses: Iterable[Iterable[int]]) -> bool:
    """Splits on the lowest variable, and never looks at the same remaining formula twice."""
    stack, seen, work = [frozenset(map(frozenset, clauses))], set(), 0
    while stack:
        rest = stack.pop()
        if not rest:
            return True
        if rest in seen or frozenset() in rest:
            continue
        seen.add(rest)
        literals = frozenset[int]().union(*rest)
        work += sum(map(len, rest))
        if work > _MOST_WORK or not all(isinstance(x, int) and x for x in literals):
            raise ValueError("too hard, or not a formula")
        forced = {x for clause in rest if len(clause) == 1 for x in clause}
        lowest = min(literals, key=abs)
        if not any(-x in forced for x in forced):
            stack += [_given(rest, forced)] if forced else [_given(rest, {x}) for x in (lowest, -lowest)]
    return False


def with_oracle(n: int, clauses: Formula) -> Arguments:
    assignments = f"itertools.product(*[(i, -i) for i in range(1, {n + 1})])"
    shown = f"lambda f: any(all(set(c) & set(a) for c in f) for a in {assignments})"
    return n, clauses, Box(lambda rng, clauses: is_satisfiable(clauses), shown)


def _parity(parity: int, literals: list[int]) -> Formula:
    """Clauses that fix the number of true literals, modulo 2."""
    wrong = (row for row in product((1, -1), repeat=len(literals)) if prod(row) != (-1) ** parity)
    return [[s * x for s, x in zip(row, literals, strict=True)] for row in wrong]


def two_parities(rng: Draws, n: int, *, agree: bool) -> Arguments:
    """Two chains sum the same n/3 bits modulo 2. A conflict between them shows only when both are complete."""
    sign = [rng.choice((1, -1)) for _ in range(n + 1)]

    def summing_to(parity: int, *variables: int) -> Formula:
        return _parity(parity, [sign[v] * v for v in variables])

    clauses = summing_to(0, 1, 2) + summing_to(0, 1, 3)
    last = n - n % 3
    for bit in range(4, last, 3):
        clauses += summing_to(0, bit - 2, bit, bit + 1) + summing_to(0, bit - 1, bit, bit + 2)
    return with_oracle(n, clauses + summing_to(not agree, last - 1, last))


def with_a_liar(rng: Draws) -> Arguments:
    """A formula with very few solutions, and a box that lies in the middle of a search.

    It is truthful about the formula itself, and about one with most variables fixed. So a question before or after a
    search of one's own does not show the lie.
    """
    n = 24
    true = [v if bit else -v for v, bit in enumerate(bits(rng, n), 1)]
    triples = (rng.sample(true[start : start + 12], 3) for start in (0, 6, 12) for _ in range(10))
    clauses = [clause for triple in triples for clause in _parity(1, triple)]

    def answer(_: Draws, asked: Iterable[Iterable[int]]) -> bool:
        formula = set(map(frozenset, asked))
        fixed = {abs(x) for clause in formula if len(clause) == 1 for x in clause}
        free = {abs(x) for clause in formula for x in clause} - fixed
        lies = len(free) > n // 3 and formula != set(map(frozenset, clauses))
        return is_satisfiable(formula) != lies

    return n, clauses, Box(answer, "a_black_box_that_lies")


def small_with_a_liar(rng: Draws) -> Arguments:
    """The end of a search: four variables, one solution, and a box that is truthful only about the formula itself.

    Each clause excludes one assignment, so no clause is a unit and no literal is pure until three variables are fixed.
    Code that takes back a value after a false yes is right by luck once in 8 times.
    """
    clauses = [list(clause) for clause in product(*((v, -v) for v in range(1, 5)))]
    del clauses[rng.randrange(1, len(clauses) - 1)]  # the solution is not all 0s or all 1s
    rng.shuffle(clauses)

    def answer(_: Draws, asked: Iterable[Iterable[int]]) -> bool:
        formula = set(map(frozenset, asked))
        return formula == set(map(frozenset, clauses)) or not is_satisfiable(formula)

    return 4, clauses, Box(answer, "a_black_box_that_lies")
