import functools
import math


@functools.cache
def runs_needed(epsilon, delta):
    """The least odd n whose binomial tail is at most delta."""
    p, q = 0.5 + epsilon, 0.5 - epsilon
    n, error, term = 1, q, p * q  # term is C(n, (n + 1) / 2) (pq)^((n + 1) / 2)
    while error > delta:
        error -= term * (p - q)
        half = (n + 1) // 2
        term *= p * q * (n + 1) * (n + 2) / (half * (half + 1))
        n += 2
    return n


def majority_vote(test, epsilon, delta):
    if delta < 1e-9:  # too small for the subtraction above
        n = math.ceil(math.log(1 / delta) / (2 * epsilon ** 2)) | 1
    else:
        n = runs_needed(epsilon, delta)
    return int(sum(test() for _ in range(n)) > n // 2)
