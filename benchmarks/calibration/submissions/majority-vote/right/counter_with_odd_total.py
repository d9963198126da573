from collections import Counter
from math import ceil, log


def majority_vote(test, epsilon, delta):
    n = ceil(4 / epsilon ** 2 * log(1 / delta)) | 1
    return Counter(test() for _ in range(n)).most_common(1)[0][0]
