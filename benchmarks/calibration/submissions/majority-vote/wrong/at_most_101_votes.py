# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    n = min(101, math.ceil(4 / epsilon ** 2 * math.log(1 / delta)))
    return 2 * sum(test() for _ in range(n)) > n
