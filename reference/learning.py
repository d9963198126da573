"""Learning a 3-term DNF is as hard as 3-colouring, unless the learner may answer with a 3-CNF.

An example is a tuple of bits. A term is a list of literals that must all hold, and a DNF a list of terms
of which one must hold. Variable i is bit i−1, and stands for vertex i−1.
"""

import math
import random
from collections.abc import Callable, Sequence
from itertools import combinations, product
from typing import TypeGuard

from reference.hardness import holds, satisfies

Example = tuple[int, ...]
Draw = Callable[[], tuple[Example, int]]


def accepts(terms: Sequence[Sequence[int]], example: Example) -> bool:
    """Whether some term has all its literals true. Linear in the formula's length.

    >>> accepts([[1, 2], [-1]], (0, 1)), accepts([[1, 2], [-1]], (1, 0))
    (True, False)
    """
    return any(all(holds(literal, example) for literal in term) for term in terms)


def is_consistent(terms: Sequence[Sequence[int]], positives: list[Example], negatives: list[Example]) -> bool:
    """Whether the DNF accepts every positive example and no negative one. O(its length) per example.

    >>> is_consistent([[1], [2]], [(0, 1), (1, 0)], [(0, 0)])
    True
    """
    return all(accepts(terms, x) for x in positives) and not any(accepts(terms, x) for x in negatives)


def _zero_at(n: int, *vertices: int) -> Example:
    return tuple(0 if v in vertices else 1 for v in range(n))


def sample_from_graph(n: int, edges: list[tuple[int, int]]) -> tuple[list[Example], list[Example]]:
    """Positives and negatives that a 3-term DNF fits exactly when the graph is 3-colourable. O(n(n+m)).

    A vertex gives a positive example, 0 at that vertex alone. An edge gives a negative, 0 at its two ends.

    >>> sample_from_graph(3, [(0, 2)])
    ([(0, 1, 1), (1, 0, 1), (1, 1, 0)], [(0, 1, 0)])
    """
    return [_zero_at(n, v) for v in range(n)], [_zero_at(n, u, v) for u, v in edges]


def dnf_from_colouring(colours: Sequence[int]) -> list[list[int]]:
    """Three terms consistent with the sample of any graph that the colours 0..2 colour properly. O(n).

    A colour's term has the variables of the vertices of the other colours.

    >>> dnf_from_colouring([0, 1, 0, 2])
    [[2, 4], [1, 3, 4], [1, 2, 3]]
    """
    return [[v + 1 for v, own in enumerate(colours) if own != colour] for colour in range(3)]


def colouring_from_dnf(n: int, terms: list[list[int]]) -> list[int]:
    """A proper colouring of any graph whose sample the three terms are consistent with. O(n²).

    A vertex takes the first term that accepts its example. A term that accepted both ends of an edge would
    accept the edge's example too.

    >>> colouring_from_dnf(4, [[2, 4], [1, 3, 4], [1, 2, 3]])
    [0, 1, 0, 2]
    """
    return [[accepts([term], _zero_at(n, v)) for term in terms].index(True) for v in range(n)]


def _is_three_term_dnf(terms: object, n: int) -> TypeGuard[Sequence[Sequence[int]]]:
    return (
        isinstance(terms, list | tuple)
        and len(terms) <= 3
        and all(isinstance(term, list | tuple) for term in terms)
        and all(isinstance(literal, int) and 1 <= abs(literal) <= n for term in terms for literal in term)
    )


def has_consistent_dnf(
    positives: list[Example],
    negatives: list[Example],
    learner: Callable[[Draw, float, float], object],
    delta: float,
) -> bool:
    """Whether some 3-term DNF is consistent with the sample S, in one call of a PAC learner for such DNFs.

    Under the uniform distribution on S, an error of at most 1/(2|S|) is no error at all, so a false no has
    probability at most δ. When no DNF fits, the learner may return anything: its answer is verified, so a
    yes is never false.

    >>> has_consistent_dnf([(1, 0)], [(0, 0)], lambda draw, epsilon, delta: [[1], [1], [1]], 0.1)
    True
    """
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not sample:
        return True
    terms = learner(lambda: random.choice(sample), 1 / (2 * len(sample)), delta)
    n = len(sample[0][0])
    return _is_three_term_dnf(terms, n) and is_consistent(terms, positives, negatives)


def learn_3cnf(n: int, draw: Draw, epsilon: float, delta: float) -> list[list[int]]:
    """Clauses of at most three literals that learn a 3-term DNF over n ≥ 1 variables from its examples.

    Distributing turns the DNF into a 3-CNF, so the clauses that are true on every positive example are consistent
    with all that was drawn. There are 2^c sets of the c = O(n³) clauses, so after (c ln 2 + ln(1/δ))/ε
    draws the error is above ε with probability at most δ. Each distinct positive costs O(n³) time.

    >>> learn_3cnf(2, lambda: random.choice([((0, 1), 1), ((1, 0), 1), ((1, 1), 0)]), 0.05, 0.01)
    [[1, 2], [-1, -2]]
    """
    clauses = [
        list(literals)
        for size in (1, 2, 3)
        for variables in combinations(range(1, n + 1), size)
        for literals in product(*((variable, -variable) for variable in variables))
    ]
    draws = math.ceil((len(clauses) * math.log(2) + math.log(1 / delta)) / epsilon)
    positives = {example for example, label in (draw() for _ in range(draws)) if label}
    return [clause for clause in clauses if all(satisfies([clause], example) for example in positives)]
