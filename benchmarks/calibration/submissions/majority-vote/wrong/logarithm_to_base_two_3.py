# Caught by: Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times
import math
def majority_vote(test, epsilon, delta):
    n = math.ceil(4 / epsilon ** 2 * math.log2(1 / delta))
    return sum(test() for _ in range(n)) > n / 2
