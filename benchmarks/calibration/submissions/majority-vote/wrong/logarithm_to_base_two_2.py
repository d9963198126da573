# Caught by: Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times
from collections import Counter
from math import ceil, log2

def majority_vote(test, epsilon: float, delta: float) -> bool:
    N = ceil(4 * log2(1 / delta) / pow(epsilon, 2))
    [(winner, _)] = Counter(test() for i in range(N)).most_common(1)
    return winner
