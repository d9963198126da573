# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    n = math.ceil(4 / epsilon ** 2 * math.log(1 / delta))
    votes = [test()] * n
    return votes.count(True) > votes.count(False)
