import itertools
import math


def learn_3cnf(n, draw, epsilon, delta):
    """Return clauses of at most three literals whose error is above epsilon with probability at most delta."""
    raise NotImplementedError
