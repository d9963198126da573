import random


def split_twos(m):
    """Return (k, d) with m == d * 2**k and d odd."""
    raise NotImplementedError


def miller_rabin(n, rounds):
    """Return True if n is probably prime, and False if it is certainly not."""
    raise NotImplementedError
