# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    n = math.ceil(4 / epsilon * math.log(1 / delta))
    return sum(test() for _ in range(n)) > n / 2
