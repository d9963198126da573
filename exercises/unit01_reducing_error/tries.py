"""Shared by the exercises in which one successful try is enough."""

from math import ceil, exp

from grader.authoring import Draws

from .parameters import ALMOST_ONE, LEAST_DELTA, Pair, between, delta_above, log_of, tiny_delta

LEAST_EPSILON = 0.001

# Two tries are needed here, though ln(1/δ)/ε is nearer to 1.
NEAREST_IS_TOO_FEW = (0.25, 0.69)

# The ends of the ranges, as far as the calls can be counted.
ENDS = [(0.5, 0.9), (ALMOST_ONE, ALMOST_ONE), (ALMOST_ONE, LEAST_DELTA), (LEAST_EPSILON, 0.1)]


def countable(rng: Draws, size: int) -> Pair:
    """ε and δ that ask for up to about size² tries."""
    epsilon = between(rng, ALMOST_ONE, max(LEAST_EPSILON, 0.5**size))
    return epsilon, delta_above(rng, epsilon * size**2)


def hard(rng: Draws, least_epsilon: float = LEAST_EPSILON) -> list[Pair]:
    """The first two need N rounded up. The others need it to follow ε and δ to the ends of their ranges."""
    half = between(rng, 0.42, 0.52)
    return [
        NEAREST_IS_TOO_FEW,
        (half, round(exp(-1.98 * half), 3)),
        (between(rng, 0.2, 0.05), between(rng, 0.2, 0.1)),
        (between(rng, 0.95, 0.2), tiny_delta(rng)),
        (between(rng, 3 * least_epsilon, least_epsilon), between(rng, 9e-5, 1e-6)),
        (least_epsilon, LEAST_DELTA),
    ]


def clearly_worse(epsilon: float, delta: float) -> float:
    """The rate of one try where two are needed. A tiny bound is judged by steering, and needs few trials."""
    if delta < 1e-4:
        return 0.99
    return 1 - epsilon if delta > 0.3 else 2 * delta


def most_tries(epsilon: float, delta: float) -> int:
    return ceil(log_of(delta) / epsilon)
