import random


def quickselect(items, k):
    """Return the k-th smallest item. The smallest has k = 1."""
    raise NotImplementedError
