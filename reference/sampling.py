"""Target shooting: estimating the share of a universe that has some property from a random sample."""

import math
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

Element = TypeVar("Element")


def sample_size(ratio: float, epsilon: float, delta: float) -> int:
    """⌈3 ln(2/δ)/(ratio·ε²)⌉ samples put `estimate` within (1±ε)·ratio with probability at least 1 − δ.

    This is Chernoff's bound, which needs 0 < ε ≤ 1. Any positive lower bound on the ratio is enough.

    >>> sample_size(0.5, 0.1, 0.05)
    2214
    """
    if not 0 < epsilon <= 1:
        raise ValueError(f"epsilon must be above 0 and at most 1, not {epsilon}")
    return math.ceil(3 * math.log(2 / delta) / (ratio * epsilon**2))


def estimate(universe: Sequence[Element], is_hit: Callable[[Element], bool], samples: int) -> float:
    """The share of hits among `samples` ≥ 1 independent uniform draws from a non-empty universe.

    Its mean is the true ratio. It takes O(samples) time, however large the universe.

    >>> round(estimate(range(10**9), lambda x: x % 5 == 0, 5000), 1)
    0.2
    """
    return sum(1 for _ in range(samples) if is_hit(random.choice(universe))) / samples
