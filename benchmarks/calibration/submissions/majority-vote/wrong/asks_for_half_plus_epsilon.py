# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    runs = math.ceil((4 / epsilon**2) * math.log(1 / delta))
    share = sum(1 for _ in range(runs) if test()) / runs
    # the test is right at least 1/2 + epsilon of the time
    return share >= 0.5 + epsilon
