# Caught by: Agrees with a test that is never wrong
import math


def majority_vote(test, epsilon, delta):
    votes = 4 * math.log(1 / delta) / epsilon**2
    return 2 * sum(test() for _ in range(votes)) > votes
