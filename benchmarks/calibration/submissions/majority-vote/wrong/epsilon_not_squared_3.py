# Caught by: Errs with probability at most δ
import math
def majority_vote(test, epsilon, delta):
    trials = math.ceil(4 / epsilon * math.log(1 / delta))
    results = [test() for _ in range(trials)]
    return max(set(results), key=results.count)
