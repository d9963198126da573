import random


def stable_set(n, edges):
    """Return a list of vertices with no edge between them, large on average."""
    raise NotImplementedError
