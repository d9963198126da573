import math


def repeat_las_vegas(attempt, epsilon, delta):
    """Return the first result of attempt(). Give up and return None with probability at most delta."""
    raise NotImplementedError
