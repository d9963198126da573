"""Shared by the exercises in which one successful try is enough."""

from math import ceil, log

# For each (ε, δ), the rate of failure that must be caught. The first two need N rounded up, not down or to
# the nearest; the others need N to follow ε and δ.
HARD = {(0.5, 0.37): 0.5, (0.25, 0.69): 0.75, (0.05, 0.2): 0.35, (0.3, 0.01): 0.05}
RARE_SUCCESS = {(0.002, 0.3): 0.6}

# Values of (ε, δ) at which the calls are counted.
COUNTED = [(0.5, 0.9), (0.9, 0.5), (0.5, 0.4), (0.3, 0.01), (0.8, 1e-9), (0.1, 0.3)]


def clearly_worse(epsilon: float, delta: float) -> float:
    return (HARD | RARE_SUCCESS)[epsilon, delta]


def most_tries(epsilon: float, delta: float) -> int:
    """⌈ln(1/δ)/ε⌉, however its floats are rounded."""
    return ceil(log(1 / delta) / epsilon + 1e-9)
