import random


def quicksort(items):
    """Return the items in ascending order, or sort them in place and return None."""
    raise NotImplementedError
