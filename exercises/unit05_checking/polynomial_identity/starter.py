import random


def same_product(ps, qs, rounds):
    """Return True if the two products of polynomials are probably equal, and False if they certainly differ."""
    raise NotImplementedError
