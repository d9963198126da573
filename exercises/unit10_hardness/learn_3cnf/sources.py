"""Distributions of examples, each labelled by a 3-term DNF, on which the error of a CNF is known exactly."""

from collections.abc import Callable
from itertools import combinations, compress, product
from typing import Any, NamedTuple

from grader.authoring import Arguments, Box, Coin, Draws, InGuest, count
from reference.hardness import satisfies
from reference.learning import Draw, Example, accepts

from ..formulas import Formula, bits


class Truth(NamedTuple):
    """The labelled examples of a distribution, and their weights."""

    pairs: list[tuple[Example, bool]]
    weights: list[float]

    def error(self, clauses: Formula) -> float:
        wrong = (satisfies(clauses, x) != label for x, label in self.pairs)
        return sum(compress(self.weights, wrong)) / sum(self.weights)


class Source(Box):
    """`draw`, for examples of the given probabilities."""

    def __init__(self, terms: Formula, weights: dict[Example, float]) -> None:
        self.pairs = [(x, accepts(terms, x)) for x in weights]
        self.weights = [round(weight, 8) for weight in weights.values()]
        shown = f"lambda: random.choices({self.pairs}, {self.weights})[0]"
        super().__init__(
            lambda rng: rng.choices(self.pairs, self.weights)[0], shown, truth=Truth(self.pairs, self.weights)
        )

    def ahead(self, *arguments: Any) -> list[Any]:
        """Where draws are not counted, they are made in bulk."""
        first = self(*arguments)
        return [first, *self.rng.choices(self.pairs, self.weights, k=255)] if self.rng else [first]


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
    clauses = [((0, 0, 0), (1, 2, 3)), ((1, 1, 1), (1, 2, 3)), (bits(rng, 4), (1, rng.choice((2, 3)), 4))]
    return [(len(x), one_clause(x, on, 0.35), 0.6, 0.01) for x, on in clauses]


def tiny_delta(rng: Draws) -> list[Arguments]:
    """A learner that sees only one of two examples must guess the label of the other."""
    bit, share = rng.randrange(2), round(rng.uniform(0.46, 0.5), 6)
    pairs: list[tuple[Example, bool]] = [((bit,), True), ((1 - bit,), False)]
    return [(1, Coin(share, *pairs, truth=Truth(pairs, [share, 1 - share])), 0.45, 1e-100)]


def rare_examples(rng: Draws) -> list[Arguments]:
    """No rare example here can be inferred from the others."""
    triples = [tuple(int(v in ones) for v in range(6)) for ones in combinations(range(6), 3)]
    return [
        *((1, Source([[label]], {(0,): 1, (1,): 1.1e-6}), 1e-6, 0.01) for label in (1, -1)),
        (6, _around([-1, -2, -3], triples[0], triples[1:], 0.05), 0.01, 0.1),
    ]


def counted(example: Example, label: bool) -> Draw:
    def draw() -> tuple[Example, bool]:
        count("draws")
        return example, label

    return draw


def all_alike(n: int, bit: int) -> Arguments:
    """The hidden formula is x₁."""
    return n, InGuest(counted, (bit,) * n, bit == 1), 0.9, 0.9


def unless_it_draws_plenty(
    learn: Callable[..., Formula], n: int, draw: Draw, epsilon: float, delta: float
) -> Formula | None:
    """The clauses, or None after 12,000 draws, or 60 positives if n > 1. That counts as right: it could take long."""

    class Plenty(BaseException):
        pass

    draws = positives = 0

    def limited() -> tuple[Example, int]:
        nonlocal draws, positives
        example, label = draw()
        draws, positives = draws + 1, positives + label
        if draws > 12_000 or (positives >= 60 and n > 1):
            raise Plenty
        return example, label

    try:
        return list(learn(n, limited, epsilon, delta))
    except Plenty:
        return None
