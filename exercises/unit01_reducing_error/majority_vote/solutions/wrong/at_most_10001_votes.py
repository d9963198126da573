# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    votes = min(10_001, math.ceil(4 * math.log(1 / delta) / epsilon**2))
    return 2 * sum(test() for _ in range(votes)) > votes
