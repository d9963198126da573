import random


def fermat(n, rounds):
    """Return True if n is probably prime, and False if it is certainly composite."""
    raise NotImplementedError
