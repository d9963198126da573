from math import ceil, log
from statistics import mode


def majority_vote(test, epsilon, delta):
    assert 0 < epsilon <= 0.5 and 0 < delta < 1
    n = ceil(4 * log(1 / delta) / epsilon ** 2)
    if n % 2 == 0:
        n += 1
    return bool(mode([test() for _ in range(n)]))
