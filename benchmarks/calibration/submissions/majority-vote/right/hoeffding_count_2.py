import math


def majority_vote(test, epsilon, delta):
    n = math.ceil(-math.log(delta) / (2 * epsilon ** 2)) | 1
    return 2 * sum(test() for _ in range(n)) > n
