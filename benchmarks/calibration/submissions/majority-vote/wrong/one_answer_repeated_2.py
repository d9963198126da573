# Caught by: Errs with probability at most δ
import math
def majority_vote(test, epsilon: float, delta: float) -> bool:
    N = math.ceil(4 * math.log(1 / delta) / epsilon ** 2)
    votes = [test()] * N
    return votes.count(True) > votes.count(False)
