import numpy as np


def is_product(a, b, c, rounds):
    """Return True if the product of the arrays a and b is probably c, and False if it is certainly not."""
    raise NotImplementedError
