import math


def amplify_one_sided(test, epsilon, delta):
    """Return True on every yes-instance, and on a no-instance with probability at most delta."""
    raise NotImplementedError
