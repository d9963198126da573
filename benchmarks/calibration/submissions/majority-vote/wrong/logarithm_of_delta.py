# Caught by: Agrees with a test that is never wrong
import math


def majority_vote(test, epsilon, delta):
    n = math.ceil(4 / epsilon ** 2 * math.log(delta))
    return sum(1 if test() else -1 for _ in range(n)) > 0
