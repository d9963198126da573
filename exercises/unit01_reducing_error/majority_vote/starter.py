import math


def majority_vote(test, epsilon, delta):
    """Return the answer that test() favours, wrongly with probability at most delta."""
    raise NotImplementedError
