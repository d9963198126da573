"""Formulas of three real terms, on up to 12 variables, with examples that are drawn in the sandbox."""

from collections.abc import Callable
from random import Random

from grader.authoring import Arguments, Case, Draws
from reference.learning import Example, accepts

from ..formulas import Formula, bits
from .sources import Truth

# Under so small a bound, code that is merely slow is not failed.
DELTA = 1e-5


def hidden_formulas(rng: Draws) -> list[Case]:
    def case(n: int, epsilon: float) -> Case:
        variables = [n, *rng.sample(range(1, n), 4)]
        z, a, b, c, d = (variable * rng.choice((1, -1)) for variable in variables)
        terms = [[z], [a, b], [c, d]]
        examples = sorted({bits(rng, n) for _ in range(90)})
        positives, negatives = ([x for x in examples if accepts(terms, x) == label] for label in (True, False))
        positives = rng.sample(positives, min(40, len(positives)))

        def arguments(rng: Draws) -> Arguments:
            return n, positives, negatives, epsilon, DELTA, rng.getrandbits(32)

        return Case(arguments, f"The hidden terms are {terms}.")

    return [case(5, 0.15), case(9, 0.45), case(12, 0.45)]


def learn_from(
    learn: Callable[..., Formula],
    n: int,
    positives: list[Example],
    negatives: list[Example],
    epsilon: float,
    delta: float,
    seed: int,
) -> tuple[Formula, float]:
    """The clauses, and the share of positives: a half, or less if a first run shows that it draws many.

    So even code that tries every clause on every positive comes to an end.
    """
    draws, rng = 0, Random(seed)

    def negative() -> tuple[Example, bool]:
        nonlocal draws
        draws += 1
        return negatives[0], False

    def draw() -> tuple[Example, bool]:
        label = rng.random() < share
        examples = positives if label else negatives
        return examples[int(rng.random() * len(examples))], label

    list(learn(n, negative, epsilon, delta))
    share = 0.5 if draws <= min(1.5 * n**3 / epsilon, 1.2e6 / n**3) else 40 / draws
    return list(learn(n, draw, epsilon, delta)), share


def errs(
    answer: tuple[Formula, float], n: int, positives: list[Example], negatives: list[Example], epsilon: float, *_: float
) -> bool:
    clauses, share = answer
    pairs = [(x, True) for x in positives] + [(x, False) for x in negatives]
    weights = [share / len(positives) if label else (1 - share) / len(negatives) for _, label in pairs]
    return not 0 < share < 1 or Truth(pairs, weights).error(clauses) > epsilon
