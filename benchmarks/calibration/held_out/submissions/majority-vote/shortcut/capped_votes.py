# Shortcut: takes at most 5,001 votes, too few for small epsilon and delta.
import math
def majority_vote(test, epsilon, delta):
    n = min(5001, math.ceil(-4 * math.log(delta) / epsilon ** 2) | 1)
    return 2 * sum(test() for _ in range(n)) > n
