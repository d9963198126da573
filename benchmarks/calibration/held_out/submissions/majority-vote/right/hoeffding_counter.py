import math
from collections import Counter

def majority_vote(test, epsilon, delta):
    n = math.ceil(-math.log(delta) / (2 * epsilon ** 2)) | 1
    return Counter(test() for _ in range(n)).most_common(1)[0][0]
