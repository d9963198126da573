# Caught by: Calls the test at most ⌈4 ln(1/δ)/ε²⌉ + 1 times
import math


def majority_vote(test, epsilon, delta):
    votes = math.ceil(4 * math.log2(1 / delta) / epsilon**2)
    return 2 * sum(test() for _ in range(votes)) > votes
