import math


def best_of(attempt, value, epsilon, delta, maximize):
    """Return the best solution drawn from attempt(), which misses the target with probability at most delta."""
    raise NotImplementedError
