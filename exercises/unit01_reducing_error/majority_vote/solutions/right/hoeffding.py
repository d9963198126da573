import math
from collections import Counter


def majority_vote(test, epsilon, delta):
    votes = math.ceil(math.log(1 / delta) / (2 * epsilon**2)) | 1
    return Counter(test() for _ in range(votes)).most_common(1)[0][0]
