import math


def is_prime(n):
    """Return whether n is prime."""
    raise NotImplementedError
