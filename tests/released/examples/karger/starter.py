import random


def contract(n, edges):
    """Return one side of the cut that random contractions leave."""
    raise NotImplementedError
