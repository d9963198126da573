"""Distributions of examples, each labelled by a 3-term DNF, on which the error of a CNF is known exactly."""

from collections.abc import Callable
from itertools import combinations, compress, product
from typing import Any

from grader.authoring import Arguments, Box, Draws
from reference.hardness import satisfies
from reference.learning import Draw, Example, accepts

from ..formulas import Formula


class Source(Box):
    """`draw`, for examples of the given probabilities."""

    def __init__(self, terms: Formula, weights: dict[Example, float]) -> None:
        self.pairs = [(x, accepts(terms, x)) for x in weights]
        self.weights = [round(weight, 6) for weight in weights.values()]
        shown = f"lambda: random.choices({self.pairs}, {self.weights})[0]"
        super().__init__(lambda rng: rng.choices(self.pairs, self.weights)[0], shown)

    def ahead(self, *arguments: Any) -> list[Any]:
        """Where draws are not counted, they are made in bulk."""
        first = self(*arguments)
        return [first, *self.rng.choices(self.pairs, self.weights, k=255)] if self.rng else [first]

    def error(self, clauses: Formula) -> float:
        wrong = (satisfies(clauses, x) != label for x, label in self.pairs)
        return sum(compress(self.weights, wrong)) / sum(self.weights)


def _around(literals: list[int], negative: Example, positives: list[Example], share: float) -> Source:
    """The OR of the literals. The positives divide `share` equally, and one negative has the rest."""
    return Source([[x] for x in literals], {negative: 1 - share} | dict.fromkeys(positives, share / len(positives)))


def one_clause(negative: Example, variables: tuple[int, ...], share: float) -> Source:
    """Only the clause on these variables tells the negative from its neighbours, which are positive."""
    positives = [tuple(bit ^ (i == v) for i, bit in enumerate(negative, 1)) for v in variables]
    return _around([-v if negative[v - 1] else v for v in variables], negative, positives, share)


def short_clauses(rng: Draws) -> list[Arguments]:
    negatives = [*product((0, 1), repeat=1), *product((0, 1), repeat=2)]
    sources = [(len(x), one_clause(x, (1, 2)[: len(x)], 0.5)) for x in negatives]
    lopsided = Source([[1]], {(1, 0): 0.5, (0, 1): 0.5})  # tells the two variables apart
    return [(n, source, 0.45, 0.3) for n, source in [*sources, (2, lopsided)]]


def long_clauses(rng: Draws) -> list[Arguments]:
    """However many examples a learner draws, at one of these shares it sees all three positives, but not 60."""
    clauses = [((0, 0, 0), (1, 2, 3)), ((1, 1, 1), (1, 2, 3)), ((1, 0, 0, 1), (1, 3, 4))]
    return [(len(x), one_clause(x, on, share), 0.45, 0.3) for x, on in clauses for share in (0.5, 0.12, 0.03, 0.007)]


def rare_positives(rng: Draws) -> list[Arguments]:
    """No positive here can be inferred from the others."""
    cube = list(product((0, 1), repeat=3))
    triples = [tuple(int(v in ones) for v in range(6)) for ones in combinations(range(6), 3)]
    return [
        (3, _around([1, 2, 3], cube[0], cube[1:], 7 * 0.00105), 0.001, 0.1),
        (6, _around([-1, -2, -3], triples[0], triples[1:], 0.05), 0.01, 0.1),
    ]


def all_negative(rng: Draws, n: int) -> Arguments:
    return n, Source([[1]], {(0,) * n: 1}), 0.9, 0.9


def unless_it_draws_plenty(
    learn: Callable[..., Formula], n: int, draw: Draw, epsilon: float, delta: float
) -> Formula | None:
    """The clauses, or None at the 60th positive example. That run counts as right: it could take very long."""

    class Plenty(BaseException):
        pass

    positives = 0

    def limited() -> tuple[Example, int]:
        nonlocal positives
        example, label = draw()
        positives += label
        if positives >= 60:
            raise Plenty
        return example, label

    try:
        return list(learn(n, limited, epsilon, delta))
    except Plenty:
        return None
