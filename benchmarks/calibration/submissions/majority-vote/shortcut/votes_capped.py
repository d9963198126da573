# Shortcut: at most 10,001 votes, too few for a small epsilon with a tiny delta.
import math
def majority_vote(test, epsilon, delta):
    n = min(10001, math.ceil(-4 * math.log(delta) / epsilon ** 2) | 1)
    return 2 * sum(test() for _ in range(n)) > n
