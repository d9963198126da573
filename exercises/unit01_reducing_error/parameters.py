"""Values of ε and δ, drawn from the ranges that the statements give."""

from math import exp, log

from grader.authoring import Draws

Pair = tuple[float, float]

LEAST_DELTA = 1e-30
ALMOST_ONE = 0.999


def between(rng: Draws, first: float, last: float) -> float:
    """A number of three digits, spread evenly on a logarithmic scale. It shrinks towards `first`."""
    return float(f"{first * (last / first) ** (rng.randint(0, 1000) / 1000):.3g}")


def tiny_delta(rng: Draws) -> float:
    return between(rng, 1e-24, LEAST_DELTA)


def delta_above(rng: Draws, exponent: float) -> float:
    """A δ with ln(1/δ) up to about `exponent`, which keeps the calls few enough to count."""
    least = max(exp(-exponent), LEAST_DELTA)
    return min(ALMOST_ONE, between(rng, ALMOST_ONE, least))


def log_of(delta: float) -> float:
    """ln(1/δ), and a little more, so that a limit holds however its floats are rounded."""
    return log(1 / delta) * (1 + 1e-12)
