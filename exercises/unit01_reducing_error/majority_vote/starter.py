import math


def majority_vote(test, epsilon, delta):
    """Return the answer that test() gives most often. It may be wrong with probability at most delta."""
    raise NotImplementedError
