# Caught by: Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times
from math import ceil, log2


def majority_vote(test, epsilon, delta):
    n = ceil(4 * log2(1 / delta) / epsilon ** 2)
    return 2 * sum(test() for _ in range(n)) > n
