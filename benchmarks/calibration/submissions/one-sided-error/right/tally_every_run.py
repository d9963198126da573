from collections import Counter
from math import ceil, log
def amplify_one_sided(test, epsilon, delta):
    votes = Counter(bool(test()) for _ in range(ceil(log(1 / delta) / epsilon)))
    print("votes:", dict(votes))
    return votes[False] == 0
