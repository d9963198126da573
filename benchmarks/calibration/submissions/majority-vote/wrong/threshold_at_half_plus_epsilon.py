# Caught by: Errs with probability at most δ
from math import ceil, log
def majority_vote(test, epsilon, delta):
    n = ceil(4 * log(1 / delta) / epsilon ** 2)
    share = sum(test() for i in range(n)) / n
    return share >= 0.5 + epsilon
print(majority_vote(lambda: False, 0.5, 0.5))
