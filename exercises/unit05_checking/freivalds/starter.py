import random


def is_product(a, b, c, rounds):
    """Return True if AB is probably C, and False if it is certainly not."""
    raise NotImplementedError
