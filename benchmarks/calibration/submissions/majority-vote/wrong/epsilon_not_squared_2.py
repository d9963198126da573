# Caught by: Errs with probability at most δ
import math


def majority_vote(test, epsilon, delta):
    n = math.ceil(4 / epsilon * 2 * math.log(1 / delta) / 4)
    tally = {True: 0, False: 0}
    for _ in range(n):
        tally[test()] += 1
    return max(tally, key=tally.get)
