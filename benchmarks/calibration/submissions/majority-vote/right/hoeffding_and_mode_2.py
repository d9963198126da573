from math import ceil, log
from statistics import mode
from typing import Callable


def majority_vote(test: Callable[[], bool], epsilon: float, delta: float) -> bool:
    """Hoeffding: exp(-2 N eps^2) <= delta, an eighth of the calls in the notes."""
    n = ceil(-log(delta) / (2 * epsilon * epsilon))
    if n % 2 == 0:
        n += 1
    return mode(test() for _ in range(n))
